/* The files of a run. They live in memory; one that the run has not written is an input. */
#ifndef CORDON_FILE_H
#define CORDON_FILE_H

#include "model.h"

struct file {
    struct file *older;
    char *path;  /* null if the file has no name, and ends with its channel */
    int removed; /* the path names nothing */
    char *bytes;
    size_t size;
    size_t capacity; /* zero while the bytes are not the file's own to change */
};

/* What the run knows about a path, or null. */
struct file *__cordon_file_named(const char *path);
/* A new empty file, which hides any other of that path. The path may be null. */
struct file *__cordon_file_create(const char *path);
/* A new file whose contents are the named input. */
struct file *__cordon_file_from_input(const char *path, const char *input);
void __cordon_file_write(struct file *file, size_t position, const void *bytes, size_t size);
void __cordon_file_truncate(struct file *file);
/* Tells a file that a channel to it was closed. */
void __cordon_file_close(struct file *file);

#endif
