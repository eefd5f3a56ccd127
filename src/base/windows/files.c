#include "base/native_files.h"

#include <inttypes.h>
#include <windows.h>

#include "base/machine.h"
#include "base/random.h"

enum { SHARED = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE };

static const wchar_t *to_wide(Arena *arena, const char *text) {
    const int count = MultiByteToWideChar(CP_UTF8, 0, text, -1, NULL, 0);
    wchar_t *wide = ARENA_ARRAY(arena, wchar_t, count);
    MultiByteToWideChar(CP_UTF8, 0, text, -1, wide, count);
    return wide;
}

static const char *from_wide(Arena *arena, const wchar_t *wide) {
    const int size = WideCharToMultiByte(CP_UTF8, 0, wide, -1, NULL, 0, NULL, NULL);
    char *text = ARENA_ARRAY(arena, char, size);
    WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, size, NULL, NULL);
    return text;
}

// It lasts until the next.
static const char *last_cause(void) {
    static char cause[512];
    DWORD size = FormatMessageA(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS, NULL,
                                GetLastError(), 0, cause, sizeof cause, NULL);
    while (size && strchr(".\r\n", cause[size - 1])) cause[--size] = '\0';
    return size ? cause : "Windows gave no reason";
}

// Only to ask about it, so it keeps nobody else out.
static HANDLE open_to_ask(const char *path) {
    Arena scratch = {0};
    HANDLE handle = CreateFileW(to_wide(&scratch, path), 0, SHARED, NULL, OPEN_EXISTING,
                                FILE_FLAG_BACKUP_SEMANTICS, NULL);
    const DWORD error = GetLastError();
    arena_free(&scratch);
    SetLastError(error);
    return handle;
}

static int64_t joined(DWORD high, DWORD low) {
    return (int64_t)((uint64_t)high << 32 | low);
}

PathFacts native_facts(const char *path) {
    const double seconds_before_1970 = 11644473600;
    HANDLE handle = open_to_ask(path);
    if (handle == INVALID_HANDLE_VALUE) return (PathFacts){.cause = last_cause()};
    BY_HANDLE_FILE_INFORMATION about = {0};
    const bool is_on_disk =
        GetFileType(handle) == FILE_TYPE_DISK && GetFileInformationByHandle(handle, &about);
    CloseHandle(handle);
    if (!is_on_disk) return (PathFacts){.kind = PATH_DEVICE};
    const int64_t size = joined(about.nFileSizeHigh, about.nFileSizeLow),
                  written = joined(about.ftLastWriteTime.dwHighDateTime,
                                   about.ftLastWriteTime.dwLowDateTime);
    const int64_t parts[] = {joined(about.nFileIndexHigh, about.nFileIndexLow), size, written};
    return (PathFacts){.kind = about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY ? PATH_FOLDER
                                                                                 : PATH_FILE,
                       .size = size,
                       .written_at = (double)written / 1e7 - seconds_before_1970,
                       .stamp = hash_bytes(0, parts, sizeof parts)};
}

Texts native_names(Arena *arena, const char *folder) {
    Texts names = {0};
    WIN32_FIND_DATAW entry;
    HANDLE search = FindFirstFileW(to_wide(arena, path_join(arena, folder, "*")), &entry);
    if (search == INVALID_HANDLE_VALUE) return names;
    do *LIST_PUSH(arena, names) = from_wide(arena, entry.cFileName);
    while (FindNextFileW(search, &entry));
    FindClose(search);
    return names;
}

FILE *native_open(const char *path) {
    Arena scratch = {0};
    FILE *stream = _wfopen(to_wide(&scratch, path), L"rb");
    arena_free(&scratch);
    return stream;
}

static const char *write_draft(const wchar_t *draft, const char *bytes, size_t size) {
    HANDLE file =
        CreateFileW(draft, GENERIC_WRITE, 0, NULL, CREATE_NEW, FILE_ATTRIBUTE_NORMAL, NULL);
    if (file == INVALID_HANDLE_VALUE) return last_cause();
    DWORD written = 0;
    const bool is_whole =
        WriteFile(file, bytes, (DWORD)size, &written, NULL) && FlushFileBuffers(file);
    const char *cause = is_whole ? NULL : last_cause();
    CloseHandle(file);
    return cause;
}

// A virus scanner or an indexer may hold either file for a moment.
static const char *move_over(const wchar_t *draft, const wchar_t *path) {
    enum { TRIES = 10, PAUSE_MS = 20 };
    for (int tries = 1;
         !MoveFileExW(draft, path, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH); tries++) {
        const DWORD error = GetLastError();
        if (tries == TRIES || (error != ERROR_ACCESS_DENIED && error != ERROR_SHARING_VIOLATION))
            return last_cause();
        Sleep(PAUSE_MS);
    }
    return NULL;
}

const char *native_replace(const char *path, const char *bytes, size_t size) {
    Arena scratch = {0};
    path = text_or(native_resolve(&scratch, path), path);
    const wchar_t *draft = to_wide(&scratch, draft_beside(&scratch, path));
    const char *cause = write_draft(draft, bytes, size);
    if (!cause) cause = move_over(draft, to_wide(&scratch, path));
    if (cause) DeleteFileW(draft);
    arena_free(&scratch);
    return cause;
}

const char *native_make_folder(const char *path) {
    Arena scratch = {0};
    const bool is_there =
        CreateDirectoryW(to_wide(&scratch, path), NULL) || GetLastError() == ERROR_ALREADY_EXISTS;
    const char *cause = is_there ? NULL : last_cause();
    arena_free(&scratch);
    return cause;
}

const char *file_remove(const char *path) {
    Arena scratch = {0};
    const char *cause = DeleteFileW(to_wide(&scratch, path)) ? NULL : last_cause();
    arena_free(&scratch);
    return cause;
}

const char *folder_make_temporary(Arena *arena) {
    wchar_t parent[MAX_PATH + 1] = L"";
    GetTempPathW(COUNT_OF(parent), parent);
    const char *path =
        text_format(arena, "%sfarhaul-%016" PRIx64, path_from_user(arena, from_wide(arena, parent)),
                    entropy_number());
    return CreateDirectoryW(to_wide(arena, path), NULL) ? path : NULL;
}

void folder_remove_tree(const char *path) {
    Arena scratch = {0};
    const wchar_t *wide = to_wide(&scratch, path);
    const DWORD kind =
        GetFileAttributesW(wide) & (FILE_ATTRIBUTE_DIRECTORY | FILE_ATTRIBUTE_REPARSE_POINT);
    const Texts names =
        kind == FILE_ATTRIBUTE_DIRECTORY ? native_names(&scratch, path) : (Texts){0};
    EACH (const Text, name, names)
        if (!text_equal(*name, ".") && !text_equal(*name, ".."))
            folder_remove_tree(path_join(&scratch, path, *name));
    (kind & FILE_ATTRIBUTE_DIRECTORY ? RemoveDirectoryW : DeleteFileW)(wide);
    arena_free(&scratch);
}

bool native_exists(const char *path) {
    Arena scratch = {0};
    const bool exists = GetFileAttributesW(to_wide(&scratch, path)) != INVALID_FILE_ATTRIBUTES;
    arena_free(&scratch);
    return exists;
}

const char *native_resolve(Arena *arena, const char *path) {
    enum { LONGEST = 4096 };
    wchar_t final[LONGEST];
    HANDLE handle = open_to_ask(path);
    if (handle == INVALID_HANDLE_VALUE) return NULL;
    const DWORD length = GetFinalPathNameByHandleW(handle, final, LONGEST, FILE_NAME_NORMALIZED);
    CloseHandle(handle);
    if (!length || length >= LONGEST) return NULL;
    const char *whole = path_with_slashes(arena, from_wide(arena, final)),
               *share = text_after(whole, "//?/UNC/");
    return share ? text_format(arena, "//%s", share) : text_after(whole, "//?/");
}

const char *path_from_user(Arena *arena, const char *path) {
    return path_with_slashes(arena, path);
}
