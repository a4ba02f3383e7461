/* The files of a run. They live in memory; one that the run has not written is an input. */
#ifndef CORDON_FILE_H
#define CORDON_FILE_H

#include "model.h"

#include <dirent.h>

enum answer { UNDECIDED, NO, YES };

struct file {
    struct file *older;
    char *path;    /* null if the file has no name */
    int is_listed; /* its path leads to it; otherwise it ends with its last user */
    int users;
    int removed;    /* the path names nothing */
    int is_changed; /* by this run */
    int is_outside; /* what it holds is input */

    /* One of the DT_ constants, which may be symbolic. Read it through __cordon_file_type. */
    int type;
    int has_type;
    int is_no_folder;
    int is_inherited;
    enum answer is_terminal;
    enum answer is_link; /* its path is a symbolic link to it */

    char *input; /* the name of that input, until it is loaded */
    char *bytes;
    size_t size;
    size_t capacity; /* zero while the bytes are not the file's own to change */

    int is_measured;         /* the program may know its size */
    size_t growth;           /* how much another process appended after that */
    int has_unchecked_output;
    int shared_mappings;
    struct attributes *attributes; /* what stat() has said */
};

/* ---- file.c ---- */

/* A new empty file of a known type, with no name. */
struct file *__cordon_file_create(int type);
/* A new file of any type whose contents are the named input. */
struct file *__cordon_file_from_input(const char *prefix, const char *name);
/* Gives up a use, or ends a file that has had none. */
void __cordon_file_release(struct file *file);

int __cordon_file_type(struct file *file);
/* Whether it has a size and can be read at any position. */
int __cordon_file_is_seekable(struct file *file);
int __cordon_file_is_terminal(struct file *file);

/* Makes `bytes` and `size` valid. */
void __cordon_file_load(struct file *file);
/* The size as the program learns it. */
size_t __cordon_file_measure(struct file *file);
/* States what the program takes for granted if it relies on the size or on the bytes. */
void __cordon_file_rely_on(const struct file *file);
void __cordon_file_write(struct file *file, size_t position, const void *bytes, size_t size);
void __cordon_file_resize(struct file *file, size_t size);

/* ---- names.c ---- */

/* What the run knows about a path, or null. */
struct file *__cordon_file_named(const char *path);
/* Makes a path lead to a file that has none, in place of any other. */
struct file *__cordon_file_name(struct file *file, const char *path);
/* Makes the file's own path lead to it, unless that leads to another by now. */
void __cordon_file_list(struct file *file);
void __cordon_file_change(struct file *file);
/* States that no change under another path was one to this file. */
void __cordon_file_rely_on_name(const struct file *file);
/* The first of the files whose paths are known; `older` leads to the others. */
struct file *__cordon_known_files(void);
/* After a change of the working folder. */
void __cordon_forget_relative_paths(void);
/* Whether a call fails that needs the path to name a file. One that the run knows seldom does. */
int __cordon_path_fails(const char *function, const char *path);
/* The path for a function such as openat(), or null with errno set. */
const char *__cordon_path_at(int folder, const char *path);

#endif
