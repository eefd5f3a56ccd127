#include "draw/software/thread_pool.h"

#include <SDL.h>
#include <stdbool.h>
#include <stdlib.h>

enum { MOST_HANDS = 3 }; // a frame has too few bands to keep more busy

struct ThreadPool {
    SDL_Thread *hands[MOST_HANDS];
    SDL_cond *called, *finished;
    SDL_mutex *lock; // of all that follows
    ThreadJob job;
    int begun, done; // parts
    bool dismissed;
};

// The lock is held, except while a part is being done.
static void take_parts(ThreadPool *pool) {
    while (pool->begun < pool->job.parts) {
        const ThreadJob job = pool->job;
        const int part = pool->begun++;
        SDL_UnlockMutex(pool->lock);
        job.do_part(job.bands, part);
        SDL_LockMutex(pool->lock);
        if (++pool->done == job.parts) SDL_CondSignal(pool->finished);
    }
}

static int serve(void *thread_pool_pointer) {
    ThreadPool *pool = thread_pool_pointer;
    SDL_LockMutex(pool->lock);
    for (take_parts(pool); !pool->dismissed; take_parts(pool))
        SDL_CondWait(pool->called, pool->lock);
    SDL_UnlockMutex(pool->lock);
    return 0;
}

ThreadPool *thread_pool_hire(int hands) {
    ThreadPool *pool = malloc(sizeof *pool);
    if (!pool) abort();
    *pool = (ThreadPool){
        .called = SDL_CreateCond(), .finished = SDL_CreateCond(), .lock = SDL_CreateMutex()};
    if (!pool->called || !pool->finished || !pool->lock) abort();
    for (int i = 0; i < SDL_min(hands, MOST_HANDS); i++)
        pool->hands[i] = SDL_CreateThread(serve, "draw", pool);
    return pool;
}

void thread_pool_do(ThreadPool *pool, ThreadJob job) {
    SDL_LockMutex(pool->lock);
    pool->job = job;
    pool->begun = pool->done = 0;
    SDL_CondBroadcast(pool->called);
    take_parts(pool);
    while (pool->done < job.parts) SDL_CondWait(pool->finished, pool->lock);
    SDL_UnlockMutex(pool->lock);
}

void thread_pool_dismiss(ThreadPool *pool) {
    if (!pool) return;
    SDL_LockMutex(pool->lock);
    pool->dismissed = true;
    SDL_CondBroadcast(pool->called);
    SDL_UnlockMutex(pool->lock);
    for (int i = 0; i < MOST_HANDS; i++) SDL_WaitThread(pool->hands[i], NULL);
    SDL_DestroyCond(pool->called);
    SDL_DestroyCond(pool->finished);
    SDL_DestroyMutex(pool->lock);
    free(pool);
}
