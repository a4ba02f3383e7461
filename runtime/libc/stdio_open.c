/* Opening and closing streams. */
#define _LARGEFILE64_SOURCE
#include "stream.h"
#include "threads/threads_model.h"

#include <errno.h>
#include <unistd.h>
#include <wchar.h>

struct stream __cordon_standard_error = {.head._fileno = STDERR_FILENO, .buffering = _IONBF};
struct stream __cordon_standard_output = {.head._fileno = STDOUT_FILENO, .older = &__cordon_standard_error};
struct stream __cordon_standard_input = {.head._fileno = STDIN_FILENO, .older = &__cordon_standard_output};
static struct stream *newest = &__cordon_standard_input;

FILE *stdin = &__cordon_standard_input.head;
FILE *stdout = &__cordon_standard_output.head;
FILE *stderr = &__cordon_standard_error.head;

int __cordon_flags_of_mode(const char *mode) {
    int flags;
    switch (mode[0]) {
    case 'r': flags = O_RDONLY; break;
    case 'w': flags = O_WRONLY | O_CREAT | O_TRUNC; break;
    case 'a': flags = O_WRONLY | O_CREAT | O_APPEND; break;
    default: return __cordon_fail(EINVAL);
    }
    while (*++mode != '\0') {
        if (*mode == '+') {
            flags = (flags & ~O_ACCMODE) | O_RDWR;
        } else if (*mode == 'x') {
            flags |= O_EXCL;
        } else if (*mode == 'e') {
            flags |= O_CLOEXEC;
        }
    }
    return flags;
}

struct stream *__cordon_stream_create(int descriptor) {
    struct stream *stream = __cordon_allocate(sizeof *stream, CORDON_LIBRARY);
    stream->head._fileno = descriptor;
    stream->older = newest;
    return newest = stream;
}

int __cordon_flush_all(const char *checked) {
    int has_worked = 1;
    for (struct stream *stream = newest; stream != NULL; stream = stream->older) {
        if (stream->has_output) {
            has_worked &= __cordon_stream_flush(checked, stream);
        }
    }
    return has_worked;
}

static struct channel *open_channel(const char *function, const char *path, const char *mode) {
    int flags = __cordon_flags_of_mode(mode);
    struct channel *channel = flags < 0 ? NULL : __cordon_channel_open(function, path, flags);
    if (channel != NULL && (flags & O_APPEND) && !CAN_READ(channel)) {
        channel->position = channel->file->size;
    }
    return channel;
}

static FILE *stream_on(struct channel *channel) {
    if (channel == NULL) {
        return NULL;
    }
    int descriptor = __cordon_descriptor_hidden(channel, channel->flags & O_CLOEXEC);
    return &__cordon_stream_create(descriptor)->head;
}

FILE *fopen(const char *path, const char *mode) {
    return stream_on(open_channel("fopen", path, mode));
}

FILE *fdopen(int descriptor, const char *mode) {
    int flags = __cordon_flags_of_mode(mode);
    struct channel *channel = flags < 0 ? NULL : __cordon_channel_of(descriptor);
    if (channel == NULL) {
        return NULL;
    }
    int access = flags & O_ACCMODE;
    if ((access != O_WRONLY && !CAN_READ(channel)) || (access != O_RDONLY && !CAN_WRITE(channel))) {
        __cordon_fail(EINVAL);
        return NULL;
    }
    channel->flags |= flags & O_APPEND;
    struct stream *stream = __cordon_stream_create(descriptor);
    stream->access = access == O_RDWR ? 0 : access + 1;
    return &stream->head;
}

FILE *tmpfile(void) {
    if (__cordon_may_fail("tmpfile", EACCES)) {
        return NULL;
    }
    return stream_on(__cordon_channel_create(CHANNEL_FILE, __cordon_file_create(DT_REG), O_RDWR));
}

/* Says whether all output has arrived. Closing can report what an earlier flush did not. */
static int shut(const char *checked, struct stream *stream) {
    stream->has_output |= stream->output_may_have_failed;
    int has_worked = __cordon_stream_flush(checked, stream);
    if (stream->memory != NULL) {
        __cordon_channel_release(stream->memory);
    } else {
        has_worked &= __cordon_descriptor_close(stream->head._fileno) == 0;
    }
    if (!stream->is_programs_buffer) {
        __cordon_end_lifetime(stream->buffer);
    }
    *stream = (struct stream){.head._fileno = -1, .older = stream->older};
    return has_worked;
}

/* The stream keeps its descriptor. */
FILE *freopen(const char *path, const char *mode, FILE *file) {
    if (path == NULL) {
        __cordon_give_up(CORDON_UNSUPPORTED, "freopen() without a path");
    }
    int descriptor = file->_fileno;
    shut(NULL, STREAM(file));
    struct channel *channel = open_channel("freopen", path, mode);
    if (channel == NULL) {
        return NULL;
    }
    file->_fileno = __cordon_descriptor_hidden(channel, channel->flags & O_CLOEXEC);
    if (descriptor >= 0 && descriptor != file->_fileno) {
        dup2(file->_fileno, descriptor);
        __cordon_descriptor_close(file->_fileno);
        file->_fileno = descriptor;
    }
    return file;
}

/* glibc's standard streams are static, and outlive being closed. */
static int close_stream(const char *checked, FILE *file) {
    struct stream *stream = STREAM(file);
    __cordon_check_access(&file->_flags, sizeof file->_flags, CORDON_READ);
    if (checked == NULL || !(stream->has_output | stream->output_may_have_failed)) {
        SKIP_CHOICE("fclose");
    }
    int has_worked = shut(checked, stream);
    if (stream != &__cordon_standard_input && stream != &__cordon_standard_output && stream != &__cordon_standard_error) {
        struct stream **link = &newest;
        while (*link != stream) {
            link = &(*link)->older;
        }
        *link = stream->older;
        __cordon_end_lifetime(stream);
    }
    return has_worked ? 0 : EOF;
}

DEFINE_FALLIBLE(int, fclose, (FILE *file), return close_stream(checked, file))

int fileno(FILE *file) {
    return file->_fileno < 0 ? __cordon_fail(EBADF)
                             : (file->_fileno = __cordon_descriptor_reveal(file->_fileno));
}

static int check_stream(FILE *file) {
    __cordon_check_access(file, sizeof(struct stream), CORDON_WRITE);
    return 0;
}

static int lock_stream(FILE *file) {
    if (__cordon_has_threads) {
        __cordon_give_up(CORDON_UNSUPPORTED, "locking a stream beside other threads");
    }
    return check_stream(file);
}

void flockfile(FILE *file) { lock_stream(file); }
int ftrylockfile(FILE *file) { return lock_stream(file); }
void funlockfile(FILE *file) { lock_stream(file); }

int fwide(FILE *file, int mode) {
    struct stream *stream = STREAM(file);
    if (stream->unit == 0 && mode != 0) {
        stream->unit = mode > 0 ? WIDE : NARROW;
    }
    return (stream->unit == WIDE) - (stream->unit == NARROW);
}

FILE *fopen64(const char *path, const char *mode) { return fopen(path, mode); }
FILE *freopen64(const char *path, const char *mode, FILE *file) {
    return freopen(path, mode, file);
}
FILE *tmpfile64(void) { return tmpfile(); }
