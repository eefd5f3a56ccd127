// Our compositor beside pixman, on the drawing calls of the battle at 1920x1080.
//
// Each kind of call is replayed by both, on one thread, in bands as the game draws and also as a
// whole frame, and the quicker way counts. Then both draw all of them on the game's thread pool.
//
// Both filter bilinearly. pixman is favoured: its images are made before the clock starts, and it
// draws a streak as one stretched spot, with neither round ends nor a taper.
#include <pixman.h>
#include <time.h>

#include "base/machine.h"
#include "draw/scenes/view.h"
#include "fixture.h"
#include "world/new_game.h"
#include "world/step.h"

enum { WIDTH = 1920, HEIGHT = 1080, BAND_ROWS = 68, SPOT_SIDE = 64 };
enum { WARM_UP_FRAMES = 150, FRAMES = 20, FRAMES_APART = 10, TRIES = 5 };
// The two round and filter differently. A channel further out than this is another picture.
enum { CHANNEL_TOLERANCE = 12 };
static const double MOST_DIFFERING = 0.001; // share of the pixels

// Scaled and turned copies are apart, since pixman has vector code only for the first.
typedef enum {
    WORK_OPAQUE,
    WORK_BLENDED,
    WORK_SCALED,
    WORK_TURNED,
    WORK_STREAK,
    WORK_FILL,
    WORK_ALL,
    WORK_COUNT
} Work;

static const char *const work_names[WORK_COUNT] = {
    [WORK_OPAQUE] = "opaque copies",
    [WORK_BLENDED] = "blended copies",
    [WORK_SCALED] = "scaled copies",
    [WORK_TURNED] = "turned copies",
    [WORK_STREAK] = "streaks and glows",
    [WORK_FILL] = "fills",
    [WORK_ALL] = "all",
};

// A drawing call, with the same thing made ready for pixman.
typedef struct {
    const DrawCall *call;
    SDL_Rect box; // all that it covers
    pixman_op_t op;
    pixman_image_t *source, *mask;
    SDL_Point origin; // of the source, on the frame
} Replay;

typedef LIST(Replay) Replays;
typedef void Compositor(const Replay *replay, SDL_Rect clip);

// One drawing of a frame.
typedef struct {
    Compositor *draw;
    Replays replays;
    int band_rows;
} Pass;

// Milliseconds a frame.
typedef struct {
    double ours, pixmans;
} Times;

typedef double Timer(Compositor *draw, Replays replays);

typedef struct {
    double calls; // a frame
    Times alone, threaded;
    double unequal, differing; // shares of the pixels: at all, and past the tolerance
} Comparison;

static cairo_surface_t *frame;
static pixman_image_t *frame_for_pixman;
static ThreadPool *pool;
static _Alignas(uint32_t) uint8_t spot[SPOT_SIDE][SPOT_SIDE];

static void make_spot(void) {
    for (int y = 0; y < SPOT_SIDE; y++) {
        for (int x = 0; x < SPOT_SIDE; x++) {
            const Vec2 out = {(2 * x + 1.0) / SPOT_SIDE - 1, (2 * y + 1.0) / SPOT_SIDE - 1};
            spot[y][x] = (uint8_t)(255 * pow(fmax(0, 1 - vec_dot(out, out)), 3));
        }
    }
}

static bool is_opaque(cairo_surface_t *image) {
    return cairo_image_surface_get_format(image) == CAIRO_FORMAT_RGB24;
}

static Work work_of(const DrawCall *call) {
    if (call->kind == DRAW_CALL_FILL) return WORK_FILL;
    if (call->kind == DRAW_CALL_STREAK) return WORK_STREAK;
    if (call->copy.placing.spin != 0) return WORK_TURNED;
    if (!placing_is_straight(&call->copy.placing)) return WORK_SCALED;
    return is_opaque(call->copy.image) ? WORK_OPAQUE : WORK_BLENDED;
}

static pixman_image_t *wrapped(cairo_surface_t *image) {
    return pixman_image_create_bits(is_opaque(image) ? PIXMAN_x8r8g8b8 : PIXMAN_a8r8g8b8,
                                    cairo_image_surface_get_width(image),
                                    cairo_image_surface_get_height(image), pixels_in(image).first,
                                    cairo_image_surface_get_stride(image));
}

static pixman_image_t *solid(Color color) {
    const int share = 257 * color.a;
    return pixman_image_create_solid_fill(&(pixman_color_t){
        color.r * share / 255, color.g * share / 255, color.b * share / 255, share});
}

// The transform leads from the corner of `box` into the image.
static void place(pixman_image_t *image, const Placing *placing, SDL_Rect box) {
    const double spin = radians(placing->spin);
    struct pixman_f_transform steps;
    pixman_f_transform_init_translate(&steps, box.x - placing->at.x, box.y - placing->at.y);
    pixman_f_transform_rotate(&steps, NULL, cos(spin), -sin(spin));
    pixman_f_transform_scale(&steps, NULL, 1 / placing->scale.x, 1 / placing->scale.y);
    pixman_f_transform_translate(&steps, NULL, placing->pivot.x, placing->pivot.y);
    pixman_transform_t transform;
    pixman_transform_from_pixman_f_transform(&transform, &steps);
    pixman_image_set_transform(image, &transform);
    pixman_image_set_filter(image, PIXMAN_FILTER_BILINEAR, NULL, 0);
}

static Replay copy_replay(const DrawCall *call) {
    const Placing *placing = &call->copy.placing;
    Replay replay = {.call = call,
                     .box = extent_placed(call->copy.extent, placing).box,
                     .op = placing->glows ? PIXMAN_OP_ADD : PIXMAN_OP_OVER,
                     .source = wrapped(call->copy.image)};
    if (placing->opacity < 1) replay.mask = solid((Color){.a = (uint8_t)(255 * placing->opacity)});
    if (!placing_is_straight(placing)) {
        place(replay.source, placing, replay.box);
        replay.origin = (SDL_Point){replay.box.x, replay.box.y};
        return replay;
    }
    const Vec2 corner = vec_sub(placing->at, placing->pivot);
    SDL_Rect shown = call->copy.extent.box;
    replay.origin = (SDL_Point){(int)corner.x, (int)corner.y};
    shown.x += replay.origin.x;
    shown.y += replay.origin.y;
    replay.box = shown; // with no margin, which would cost pixman its quickest path
    return replay;
}

// The spot is a mask, which pixman samples faster than a coloured picture.
static Replay streak_replay(const DrawCall *call) {
    const Streak *streak = &call->streak;
    const Vec2 run = vec_sub(streak->head, streak->tail);
    const double width = 2 * streak->radius;
    const Placing placing = {.pivot = {SPOT_SIDE / 2.0, SPOT_SIDE / 2.0},
                             .at = vec_lerp(streak->tail, streak->head, 0.5),
                             .scale = {(vec_length(run) + width) / SPOT_SIDE, width / SPOT_SIDE},
                             .spin = atan2(run.y, run.x) * 180 / PI};
    const SDL_Rect box = extent_placed(extent_whole(SPOT_SIDE, SPOT_SIDE), &placing).box;
    pixman_image_t *mask =
        pixman_image_create_bits(PIXMAN_a8, SPOT_SIDE, SPOT_SIDE, (void *)spot, SPOT_SIDE);
    place(mask, &placing, box);
    return (Replay){.call = call,
                    .box = box,
                    .op = PIXMAN_OP_ADD,
                    .source = solid(streak->color),
                    .mask = mask,
                    .origin = {box.x, box.y}};
}

static Replay replay_of(const DrawCall *call) {
    if (call->kind == DRAW_CALL_COPY) return copy_replay(call);
    if (call->kind == DRAW_CALL_STREAK) return streak_replay(call);
    return (Replay){.call = call,
                    .box = call->fill.rect,
                    .op = PIXMAN_OP_OVER,
                    .source = solid(call->fill.color)};
}

static void draw_with_ours(const Replay *replay, SDL_Rect clip) {
    draw_call_run(replay->call, &(RasterTarget){frame, clip});
}

static void draw_with_pixman(const Replay *replay, SDL_Rect clip) {
    SDL_Rect box;
    if (!SDL_IntersectRect(&replay->box, &clip, &box)) return;
    const int x = box.x - replay->origin.x, y = box.y - replay->origin.y;
    pixman_image_composite32(replay->op, replay->source, replay->mask, frame_for_pixman, x, y, x, y,
                             box.x, box.y, box.w, box.h);
}

static void draw_band(const void *context, int number) {
    const Pass *pass = context;
    const SDL_Rect band = {0, number * pass->band_rows, WIDTH, pass->band_rows};
    EACH (const Replay, replay, pass->replays) {
        const SDL_Rect box = replay->box;
        SDL_Rect clip;
        if (box.y >= band.y + band.h || box.y + box.h <= band.y) continue;
        if (SDL_IntersectRect(&band, &replay->call->clip, &clip)) pass->draw(replay, clip);
    }
}

static int band_count(const Pass *pass) {
    return 1 + (HEIGHT - 1) / pass->band_rows;
}

static void clear_frame(void) {
    memset(pixels_in(frame).first, 0x20, sizeof(uint32_t) * WIDTH * HEIGHT);
}

// In milliseconds of processor time. It leaves the picture in the frame.
static double time_pass(Pass pass) {
    clear_frame();
    const clock_t started = clock();
    for (int i = 0; i < band_count(&pass); i++) draw_band(&pass, i);
    return 1000.0 * (double)(clock() - started) / CLOCKS_PER_SEC;
}

static double time_alone(Compositor *draw, Replays replays) {
    const double whole = time_pass((Pass){draw, replays, HEIGHT});
    return fmin(whole, time_pass((Pass){draw, replays, BAND_ROWS}));
}

// By the clock. pixman writes to an image when it first uses it, so time_alone must come first.
static double time_threaded(Compositor *draw, Replays replays) {
    const Pass pass = {draw, replays, BAND_ROWS};
    clear_frame();
    const double started = machine_seconds();
    thread_pool_run(pool, (ThreadJob){draw_band, &pass, band_count(&pass)});
    return 1000 * (machine_seconds() - started);
}

// The two take turns, and so meet the same load on the machine.
static void add_best_times(Timer *timer, Replays replays, Times *mean) {
    Times best = {INFINITY, INFINITY};
    for (int i = 0; i < TRIES; i++) {
        best.ours = fmin(best.ours, timer(draw_with_ours, replays));
        best.pixmans = fmin(best.pixmans, timer(draw_with_pixman, replays));
    }
    mean->ours += best.ours / FRAMES;
    mean->pixmans += best.pixmans / FRAMES;
}

// In the channel where they are furthest apart.
static int difference(uint32_t a, uint32_t b) {
    int most = 0;
    for (int shift = 0; shift < 24; shift += 8)
        most = SDL_max(most, abs((int)(a >> shift & 255) - (int)(b >> shift & 255)));
    return most;
}

static void compare_pictures(Replays replays, Comparison *comparison) {
    static uint32_t ours[WIDTH * HEIGHT];
    const uint32_t *drawn = pixels_in(frame).first;
    const double one_pixel = 1.0 / (WIDTH * HEIGHT * FRAMES);
    time_pass((Pass){draw_with_ours, replays, HEIGHT});
    memcpy(ours, drawn, sizeof ours);
    time_pass((Pass){draw_with_pixman, replays, HEIGHT});
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        const int apart = difference(ours[i], drawn[i]);
        if (apart > 0) comparison->unequal += one_pixel;
        if (apart > CHANNEL_TOLERANCE) comparison->differing += one_pixel;
    }
}

// Adds one frame's share.
static void compare(const BandRenderer *recorded, Work work, Comparison *comparison) {
    Replays replays = {0};
    EACH (const DrawCall, call, recorded->calls)
        if (work == WORK_ALL || work_of(call) == work)
            *LIST_PUSH(&arena, replays) = replay_of(call);
    comparison->calls += (double)replays.count / FRAMES;
    add_best_times(time_alone, replays, &comparison->alone);
    if (work == WORK_ALL) add_best_times(time_threaded, replays, &comparison->threaded);
    compare_pictures(replays, comparison);
    EACH (const Replay, replay, replays) {
        pixman_image_unref(replay->source);
        if (replay->mask) pixman_image_unref(replay->mask);
    }
}

// It leaves the frame's calls recorded, and not yet drawn.
static void begin_frame(Canvas *canvas, View *view, World *world) {
    step_world(world, NULL);
    EACH (const Event, event, world->events) view_take_event(view, world, event, false);
    world->events.count = 0;
    view_update(view, world, 1.0 / STEPS_PER_SECOND);
    canvas_begin(canvas, AA_EDGES, true);
    draw_world(canvas, view, world, true);
}

static void watch_battle(Comparison comparisons[WORK_COUNT]) {
    static Canvas canvas;
    Window window = {0};
    View view = {0};
    assert_null(window_open(&window, true, RENDERER_SOFTWARE, vec(WIDTH, HEIGHT)));
    assert_null(canvas_open(&canvas, &window, NULL, FONTS));
    game.story = story_load(TESTS "/bench/throng", library.modules, &diagnostics);
    assert_non_null(game.story);
    game.world = world_new(game.story, "Tess", 1);
    world_begin(game.world, game.story->start_at);
    for (int i = -WARM_UP_FRAMES; i < FRAMES * FRAMES_APART; i++) {
        begin_frame(&canvas, &view, game.world);
        if (i >= 0 && i % FRAMES_APART == 0)
            for (Work work = 0; work < WORK_COUNT; work++)
                compare(&canvas.device.bands, work, &comparisons[work]);
        canvas_end(&canvas);
    }
    view_free(&view);
    canvas_close(&canvas);
    window_close(&window);
}

static void print_times(const char *name, double calls, Times times) {
    printf("%-20s %6.0f %8.3f %10.3f %5.1fx", name, calls, times.ours, times.pixmans,
           times.pixmans / times.ours);
}

int main(void) {
    fixture_set_up(NULL);
    make_spot();
    frame = cairo_image_surface_create(CAIRO_FORMAT_RGB24, WIDTH, HEIGHT);
    frame_for_pixman = wrapped(frame);
    pool = thread_pool_new(SDL_GetCPUCount() - 1);
    Comparison comparisons[WORK_COUNT] = {0};
    watch_battle(comparisons);

    bool is_same_picture = true;
    printf("%-20s %6s %8s %10s %6s %10s %10s\n", "A frame", "calls", "ours ms", "pixman ms",
           "ratio", "unequal", "visibly");
    for (Work work = 0; work < WORK_COUNT; work++) {
        const Comparison *comparison = &comparisons[work];
        if (comparison->calls == 0) continue;
        print_times(work_names[work], comparison->calls, comparison->alone);
        printf(" %9.2f%% %9.2f%%\n", 100 * comparison->unequal, 100 * comparison->differing);
        const bool has_streaks = work == WORK_STREAK || work == WORK_ALL;
        if (!has_streaks && comparison->differing > MOST_DIFFERING) is_same_picture = false;
    }
    print_times("all, threaded", comparisons[WORK_ALL].calls, comparisons[WORK_ALL].threaded);
    puts("");
    if (!is_same_picture) puts("The two did not draw the same picture.");
    thread_pool_free(pool);
    pixman_image_unref(frame_for_pixman);
    cairo_surface_destroy(frame);
    fixture_tear_down(NULL);
    return !is_same_picture;
}
