#include "world/state/inbox.h"

#include "world/state/placeholder_numbers.h"

enum { MOST_KEPT = 200 }; // in the log, and in the queue

static void append(World *world, Messages *messages, Message message) {
    if (messages->count >= MOST_KEPT) LIST_REMOVE(*messages, messages->items);
    *LIST_PUSH(&world->arena, *messages) = message;
}

static void note_number(World *world, Message *message, const char *name, int64_t number) {
    if (!tally_find(message->numbers, name))
        *LIST_PUSH(&world->arena, message->numbers) = (Tally){world_keep(world, name), number};
}

static void note_markup(Arena *scratch, World *world, Message *message, const char *text) {
    for (Markup found = markup_first(scratch, text); found.kind;
         found = markup_first(scratch, found.end)) {
        int64_t number = 0;
        if (markup_number(world, &found, &number))
            note_number(world, message, markup_number_name(scratch, &found), number);
        EACH (const Text, part, found.parts) note_markup(scratch, world, message, *part);
    }
}

static void note_placeholders(World *world, Message *message) {
    Arena scratch = {0};
    const char *text = text_or(message_as_written(world->story, message).text, "");
    for (Placeholder found = placeholder_first(&scratch, text); found.name;
         found = placeholder_first(&scratch, found.end)) {
        int64_t number = 0;
        if (text_equal(found.name, "news") && !message->gossip.kind)
            message->gossip = world->commerce.gossip;
        if (placeholder_number(world, found.name, &number))
            note_number(world, message, found.name, number);
    }
    note_markup(&scratch, world, message, text);
    arena_free(&scratch);
}

static void enqueue(World *world, Message message) {
    if (message.speaker) message.speaker = world_keep(world, message.speaker);
    note_placeholders(world, &message);
    append(world, &world->inbox.queue, message);
    world->has_sent_message = true;
}

// Its numbers are kept for good, so a story that sends without end must be turned away.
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

void inbox_announce(World *world, Message message) {
    const bool was_unread = world->inbox.alert;
    if (!message_as_written(world->story, &message).text) return;
    inbox_interrupt(world, message);
    world->inbox.alert = was_unread;
    world->inbox.is_passing = true;
}

void inbox_release(World *world) {
    Inbox *inbox = &world->inbox;
    if (inbox->hold > 0 || !inbox->queue.count) return;
    append(world, &inbox->log, inbox->queue.items[0]);
    LIST_REMOVE(inbox->queue, inbox->queue.items);
    inbox->hold = MESSAGE_SPACING;
    inbox->alert = true;
    inbox->is_passing = false;
    inbox->shown++;
}

void inbox_drop_local(World *world) {
    Messages *queue = &world->inbox.queue;
    const Messages log = world->inbox.log;
    if (log.count && log.items[log.count - 1].kind == MESSAGE_PASSING_HAIL) world->inbox.hold = 0;
    for (int i = queue->count - 1; i >= 0; i--)
        if (queue->items[i].kind == MESSAGE_PASSING_HAIL || queue->items[i].kind == MESSAGE_SENSORS)
            LIST_REMOVE(*queue, &queue->items[i]);
}

void inbox_step(World *world) {
    if (world->inbox.hold > 0) world->inbox.hold--;
}

int inbox_age(const World *world) {
    return MESSAGE_SPACING - world->inbox.hold;
}

void dismiss_alert_run(World *world, Command command) {
    (void)command;
    world->inbox.alert = world->inbox.is_passing = false;
}
