#include "world/state/inbox.h"

#include "world/state/placeholders.h"

enum { MOST_KEPT = 200 }; // in the log, and in the queue

static void append(World *world, Messages *messages, Message message) {
    if (messages->count >= MOST_KEPT) LIST_REMOVE(*messages, messages->items);
    *LIST_PUSH(&world->arena, *messages) = message;
}

static void enqueue(World *world, Message message) {
    Arena scratch = {0};
    message.text = world_keep(world, placeholders_freeze(&scratch, world, message.text));
    arena_free(&scratch);
    append(world, &world->inbox.queue, message);
    world->has_sent_message = true;
}

// A text is kept for good, so a story that sends without end must be turned away.
void inbox_post(World *world, Message message) {
    if (world->inbox.queue.count < MOST_KEPT) enqueue(world, message);
}

void inbox_interrupt(World *world, Message message) {
    Messages *queue = &world->inbox.queue;
    enqueue(world, message);
    message = queue->items[--queue->count];
    *LIST_INSERT(&world->arena, *queue, 0) = message;
    world->inbox.hold = 0;
    inbox_release(world);
}

void inbox_release(World *world) {
    Inbox *inbox = &world->inbox;
    if (inbox->hold > 0 || !inbox->queue.count) return;
    append(world, &inbox->log, inbox->queue.items[0]);
    LIST_REMOVE(inbox->queue, inbox->queue.items);
    inbox->hold = MESSAGE_SPACING;
    inbox->alert = true;
}

void inbox_step(World *world) {
    if (world->inbox.hold > 0) world->inbox.hold--;
}

int inbox_age(const World *world) {
    return MESSAGE_SPACING - world->inbox.hold;
}

void dismiss_alert_run(World *world, Command command) {
    (void)command;
    world->inbox.alert = false;
}
