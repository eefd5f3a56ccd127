// Threads that share the parts of one job with their caller, so that every core is put to use.
#pragma once

typedef struct ThreadPool ThreadPool;

// Parts are done in any order, and at the same time.
typedef struct {
    void (*do_part)(const void *context, int part);
    const void *context;
    int parts;
} ThreadJob;

// With as many `workers` beside the caller as can be had, which may be none.
ThreadPool *thread_pool_new(int workers);
// Returns when every part is done. It never waits for a worker that has not started one.
void thread_pool_run(ThreadPool *pool, ThreadJob job);
// It may be NULL.
void thread_pool_free(ThreadPool *pool);
