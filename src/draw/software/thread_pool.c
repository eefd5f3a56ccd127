#include "draw/software/thread_pool.h"

#include <SDL.h>
#include <stdbool.h>
#include <stdlib.h>

enum { MOST_WORKERS = 3 }; // a frame has too few bands to keep more busy

struct ThreadPool {
    SDL_Thread *workers[MOST_WORKERS];
    SDL_cond *has_work, *finished;
    SDL_mutex *lock; // of all that follows
    ThreadJob job;
    int started, done; // parts
    bool is_stopping;
};

// The lock is held, except while a part is being done.
static void take_parts(ThreadPool *pool) {
    while (pool->started < pool->job.parts) {
        const ThreadJob job = pool->job;
        const int part = pool->started++;
        SDL_UnlockMutex(pool->lock);
        job.do_part(job.context, part);
        SDL_LockMutex(pool->lock);
        if (++pool->done == job.parts) SDL_CondSignal(pool->finished);
    }
}

static int run_worker(void *pool_pointer) {
    ThreadPool *pool = pool_pointer;
    SDL_LockMutex(pool->lock);
    for (take_parts(pool); !pool->is_stopping; take_parts(pool))
        SDL_CondWait(pool->has_work, pool->lock);
    SDL_UnlockMutex(pool->lock);
    return 0;
}

ThreadPool *thread_pool_new(int workers) {
    ThreadPool *pool = malloc(sizeof *pool);
    if (!pool) abort();
    *pool = (ThreadPool){
        .has_work = SDL_CreateCond(), .finished = SDL_CreateCond(), .lock = SDL_CreateMutex()};
    if (!pool->has_work || !pool->finished || !pool->lock) workers = 0; // as in a browser
    for (int i = 0; i < SDL_min(workers, MOST_WORKERS); i++)
        pool->workers[i] = SDL_CreateThread(run_worker, "draw", pool);
    return pool;
}

void thread_pool_run(ThreadPool *pool, ThreadJob job) {
    SDL_LockMutex(pool->lock);
    pool->job = job;
    pool->started = pool->done = 0;
    SDL_CondBroadcast(pool->has_work);
    take_parts(pool);
    while (pool->done < job.parts) SDL_CondWait(pool->finished, pool->lock);
    SDL_UnlockMutex(pool->lock);
}

void thread_pool_free(ThreadPool *pool) {
    if (!pool) return;
    SDL_LockMutex(pool->lock);
    pool->is_stopping = true;
    SDL_CondBroadcast(pool->has_work);
    SDL_UnlockMutex(pool->lock);
    for (int i = 0; i < MOST_WORKERS; i++) SDL_WaitThread(pool->workers[i], NULL);
    SDL_DestroyCond(pool->has_work);
    SDL_DestroyCond(pool->finished);
    SDL_DestroyMutex(pool->lock);
    free(pool);
}
