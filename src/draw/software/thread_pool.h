// Threads that share the parts of one chore with their caller, so that every core is put to use.
#pragma once

typedef struct ThreadPool ThreadPool;
typedef struct Bands Bands;

// Parts are done in any order, and at the same time.
typedef struct {
    void (*do_part)(const Bands *bands, int part);
    const Bands *bands;
    int parts;
} ThreadJob;

// With as many `hands` beside the caller as can be had, which may be none.
ThreadPool *thread_pool_hire(int hands);
// Returns when every part is done. It never waits for a hand that has not begun one.
void thread_pool_do(ThreadPool *pool, ThreadJob job);
// It may be NULL.
void thread_pool_dismiss(ThreadPool *pool);
