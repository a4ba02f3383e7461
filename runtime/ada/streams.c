/* The C helpers beneath Ada.Text_IO, the other file packages and System.IO. */
#include "libc/stream.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

int __gnat_constant_eof = EOF;
int __gnat_constant_iofbf = _IOFBF, __gnat_constant_iolbf = _IOLBF, __gnat_constant_ionbf = _IONBF;
int __gnat_constant_seek_cur = SEEK_CUR, __gnat_constant_seek_end = SEEK_END;
int __gnat_constant_seek_set = SEEK_SET, __gnat_constant_l_tmpnam = L_tmpnam;
int __gnat_max_path_len = PATH_MAX, max_path_len = PATH_MAX;
char __gnat_dir_separator = '/', __gnat_path_separator = ':';
char __gnat_text_translation_required;
int __gnat_wide_text_translation_required;

/* A failure would be Device_Error, which any Put_Line could then raise. */
static FILE *assumed_infallible(FILE *stream) {
    struct channel *channel = stream == NULL ? NULL : __cordon_stream_channel(STREAM(stream));
    if (channel != NULL) {
        channel->reliability = ASSUMED_INFALLIBLE;
        if (!channel->file->has_type && !channel->file->is_inherited) {
            channel->file->type = DT_REG;
            channel->file->has_type = 1;
        }
    }
    return stream;
}

FILE *__gnat_constant_stdin(void) { return assumed_infallible(stdin); }
FILE *__gnat_constant_stdout(void) { return assumed_infallible(stdout); }
FILE *__gnat_constant_stderr(void) { return assumed_infallible(stderr); }

FILE *__gnat_fopen(const char *path, const char *mode) {
    return assumed_infallible(fopen(path, mode));
}

int __gnat_feof(FILE *stream) { return feof(stream); }
int __gnat_ferror(FILE *stream) { return ferror(stream); }
int __gnat_fileno(FILE *stream) { return stream->_fileno; }
long __gnat_ftell64(FILE *stream) { return ftell(stream); }
int __gnat_unlink(const char *path) { return unlink(path); }

FILE *__gnat_freopen(const char *path, const char *mode, FILE *stream) {
    return assumed_infallible(freopen(path, mode, stream));
}

int __gnat_fseek64(FILE *stream, long offset, int origin) { return fseek(stream, offset, origin); }

void __gnat_set_binary_mode(void) {}
void __gnat_set_text_mode(void) {}
void __gnat_set_mode(void) {}

int __gnat_is_regular_file_fd(int descriptor) { return descriptor > STDERR_FILENO; }
int __gnat_is_fifo(void) { return 0; }
int __gnat_get_file_names_case_sensitive(void) { return 1; }
int __gnat_is_file_not_found_error(int code) { return (code == ENOENT) | (code == ENOTDIR); }

/* A path that the run has not touched may or may not exist. */
int __gnat_file_exists(const char *path) {
    const struct file *file = __cordon_file_named(path);
    return file != NULL ? !file->removed
                        : (int)__cordon_choose("file exists", CORDON_UNSIGNED, 0, 1);
}

/* The machine has no working folder, so a path is its own full name. */
char *__gnat_full_name(const char *path, char *buffer) { return strncpy(buffer, path, PATH_MAX); }

void __gnat_tmp_name(char *buffer) {
    static unsigned count;
    sprintf(buffer, "/tmp/gnat-%u", count++);
}

int __get_errno(void) { return errno; }
void __set_errno(int code) { errno = code; }

int get_char(void) { return getchar(); }
void put_char(int character) { putchar(character); }
void put_char_stderr(int character) { fputc(character, stderr); }
void put_int(int number) { printf("%d", number); }
void put_int_stderr(int number) { fprintf(stderr, "%d", number); }
