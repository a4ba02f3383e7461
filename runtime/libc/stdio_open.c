/* Opening, closing and positioning streams, and their state. */
#define _LARGEFILE64_SOURCE
#include "stream.h"

#include <errno.h>
#include <unistd.h>
#include <wchar.h>

static struct stream standard_input = {.descriptor = STDIN_FILENO};
static struct stream standard_output = {.descriptor = STDOUT_FILENO};
static struct stream standard_error = {.descriptor = STDERR_FILENO};

FILE *stdin = (FILE *)&standard_input;
FILE *stdout = (FILE *)&standard_output;
FILE *stderr = (FILE *)&standard_error;

/* The flags of open() for a mode of fopen(), or -1. */
static int flags_of(const char *mode) {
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
        }
    }
    return flags;
}

static struct channel *open_channel(const char *function, const char *path, const char *mode) {
    int flags = flags_of(mode);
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
    struct stream *stream = __cordon_allocate(sizeof *stream, CORDON_LIBRARY);
    stream->descriptor = channel->descriptor;
    return (FILE *)stream;
}

FILE *fopen(const char *path, const char *mode) {
    return stream_on(open_channel("fopen", path, mode));
}

FILE *fdopen(int descriptor, const char *mode) {
    return flags_of(mode) < 0 ? NULL : stream_on(__cordon_channel_of(descriptor));
}

FILE *freopen(const char *path, const char *mode, FILE *file) {
    if (path == NULL) {
        __cordon_give_up(CORDON_UNSUPPORTED, "freopen() without a path");
    }
    __cordon_channel_close(STREAM(file)->descriptor);
    struct channel *channel = open_channel("freopen", path, mode);
    *STREAM(file) = (struct stream){.descriptor = channel == NULL ? -1 : channel->descriptor};
    return channel == NULL ? NULL : file;
}

static struct channel *open_unnamed(int flags) {
    struct channel *channel = __cordon_channel_create(CHANNEL_FILE, flags);
    channel->file = __cordon_file_create(NULL);
    return channel;
}

FILE *tmpfile(void) {
    return __cordon_may_fail("tmpfile", EACCES) ? NULL : stream_on(open_unnamed(O_RDWR));
}

FILE *fmemopen(void *bytes, size_t size, const char *mode) {
    if (bytes == NULL || flags_of(mode) != O_RDONLY) {
        __cordon_give_up(CORDON_UNSUPPORTED, "fmemopen() for writing");
    }
    struct channel *channel = open_unnamed(O_RDONLY);
    channel->file->bytes = bytes;
    channel->file->size = size;
    return stream_on(channel);
}

/* glibc's standard streams are static, and outlive being closed. */
int fclose(FILE *file) {
    struct stream *stream = STREAM(file);
    int result = __cordon_channel_close(stream->descriptor);
    stream->descriptor = -1;
    if (stream != &standard_input && stream != &standard_output && stream != &standard_error) {
        __cordon_end_lifetime(stream);
    }
    return result;
}

static void check_stream(FILE *file) {
    __cordon_check_access(file, sizeof(struct stream), CORDON_WRITE);
}

int fflush(FILE *file) {
    if (file != NULL) {
        check_stream(file);
    }
    return 0;
}

int setvbuf(FILE *file, char *buffer, int mode, size_t size) {
    check_stream(file);
    if (buffer != NULL && mode != _IONBF) {
        __cordon_check_access(buffer, size, CORDON_WRITE);
    }
    return mode == _IOFBF || mode == _IOLBF || mode == _IONBF ? 0 : EOF;
}

void setbuf(FILE *file, char *buffer) { setvbuf(file, buffer, _IOFBF, BUFSIZ); }
void setlinebuf(FILE *file) { check_stream(file); }
void flockfile(FILE *file) { check_stream(file); }
void funlockfile(FILE *file) { check_stream(file); }
int fileno(FILE *file) { return STREAM(file)->descriptor; }
int ferror(FILE *file) { return STREAM(file)->has_error; }

int feof(FILE *file) {
    if (STREAM(file)->owes_look_ahead) {
        int next = __cordon_stream_next(file, STREAM(file)->unit);
        if (next != EOF) {
            __cordon_stream_push(file, next);
        }
    }
    return STREAM(file)->at_end;
}

void clearerr(FILE *file) {
    STREAM(file)->at_end = 0;
    STREAM(file)->has_error = 0;
    STREAM(file)->owes_look_ahead = 0;
}

int fwide(FILE *file, int mode) {
    struct stream *stream = STREAM(file);
    if (stream->unit == 0 && mode != 0) {
        stream->unit = mode > 0 ? WIDE : NARROW;
    }
    return (stream->unit == WIDE) - (stream->unit == NARROW);
}

int fseeko64(FILE *file, off64_t offset, int whence) {
    struct stream *stream = STREAM(file);
    if (whence == SEEK_CUR) {
        offset -= stream->pushed_count;
    }
    if (__cordon_channel_seek(stream->descriptor, offset, whence) < 0) {
        return -1;
    }
    *stream = (struct stream){
        .descriptor = stream->descriptor, .has_error = stream->has_error, .unit = stream->unit};
    return 0;
}

off64_t ftello64(FILE *file) {
    off64_t position = __cordon_channel_seek(STREAM(file)->descriptor, 0, SEEK_CUR);
    return position < 0 ? -1 : position - (off64_t)STREAM(file)->pushed_count;
}

int fseek(FILE *file, long offset, int whence) { return fseeko64(file, offset, whence); }
int fseeko(FILE *file, off_t offset, int whence) { return fseeko64(file, offset, whence); }
long ftell(FILE *file) { return ftello64(file); }
off_t ftello(FILE *file) { return ftello64(file); }

void rewind(FILE *file) {
    fseeko64(file, 0, SEEK_SET);
    clearerr(file);
}

#define DEFINE_POSITIONS(get, set, type)                \
    int get(FILE *file, type *position) {               \
        *position = (type){.__pos = ftello64(file)};    \
        return position->__pos < 0 ? -1 : 0;            \
    }                                                   \
    int set(FILE *file, const type *position) { return fseeko64(file, position->__pos, SEEK_SET); }

DEFINE_POSITIONS(fgetpos, fsetpos, fpos_t)
DEFINE_POSITIONS(fgetpos64, fsetpos64, fpos64_t)

FILE *fopen64(const char *path, const char *mode) { return fopen(path, mode); }
FILE *freopen64(const char *path, const char *mode, FILE *file) {
    return freopen(path, mode, file);
}
FILE *tmpfile64(void) { return tmpfile(); }
