/* What a file is, and what it holds. */
#include "file.h"

enum { SPARE_CAPACITY = 256 };

struct file *__cordon_file_create(int type) {
    struct file *file = __cordon_allocate(sizeof *file, CORDON_LIBRARY);
    file->type = type;
    file->has_type = type != DT_UNKNOWN;
    file->is_link = file->has_type ? NO : UNDECIDED;
    file->is_measured = 1;
    return file;
}

struct file *__cordon_file_from_input(const char *prefix, const char *name) {
    struct file *file = __cordon_allocate(sizeof *file, CORDON_LIBRARY);
    file->is_outside = 1;
    file->input = __cordon_join(prefix, name);
    return file;
}

static void release_bytes(struct file *file) {
    if (file->capacity != 0) {
        __cordon_end_lifetime(file->bytes);
    }
}

void __cordon_file_release(struct file *file) {
    file->users -= file->users > 0;
    if (file->users == 0 && !file->is_listed) {
        release_bytes(file);
        __cordon_end_lifetime(file->input);
        __cordon_end_lifetime(file->path);
        __cordon_end_lifetime(file->attributes);
        __cordon_end_lifetime(file);
    }
}

/* The type stays symbolic, so the path splits only as far as the program's calls tell types apart.
 * Unless input says otherwise, a path is a regular file and an inherited descriptor a pipe. */
int __cordon_file_type(struct file *file) {
    if (!file->has_type) {
        int type = RARELY("file type", DT_UNKNOWN, DT_SOCK);
        int is_possible = (type == DT_REG) | (type == DT_FIFO) | (type == DT_CHR) |
                          (type == DT_BLK) | (type == DT_SOCK) |
                          ((type == DT_DIR) & !file->is_no_folder);
        file->type = SELECT(is_possible, type, file->is_inherited ? DT_FIFO : DT_REG);
        file->has_type = 1;
        __cordon_file_list(file);
    }
    return file->type;
}

int __cordon_file_is_seekable(struct file *file) {
    int type = __cordon_file_type(file);
    return (type == DT_REG) | (type == DT_BLK);
}

int __cordon_file_is_terminal(struct file *file) {
    if (file->is_terminal == UNDECIDED) {
        int is_terminal = 0;
        if (!file->has_type || file->type == DT_CHR) {
            is_terminal = file->is_inherited ? __cordon_choose("isatty", CORDON_UNSIGNED, 0, 1) != 0
                                             : RARELY("terminal", 0, 1) != 0;
        }
        file->is_terminal = NO;
        if (is_terminal) {
            file->is_terminal = YES;
            file->type = DT_CHR;
            file->has_type = 1;
        }
    }
    return file->is_terminal == YES;
}

void __cordon_file_load(struct file *file) {
    if (file->input != NULL) {
        file->bytes = __cordon_input_object(file->input, CORDON_BYTES, &file->size);
        __cordon_end_lifetime(file->input);
        file->input = NULL;
    }
}

void __cordon_file_rely_on(const struct file *file) {
    if (file->shared_mappings != 0) {
        __cordon_give_up(CORDON_UNSUPPORTED, "using a file while it is mapped for shared writing");
    }
    if (file->path != NULL && file->is_measured) {
        __cordon_note("No other process rewrites or shortens a file while the program uses it.");
        __cordon_file_rely_on_name(file);
    }
    if (file->has_unchecked_output) {
        __cordon_note("Output whose result the program ignores reaches its file.");
    }
}

/* A file may hold more than its size said: it may have grown, or be one of /proc. */
size_t __cordon_file_measure(struct file *file) {
    __cordon_file_load(file);
    if (!file->is_measured) {
        file->is_measured = 1;
        file->growth = RARELY("bytes beyond the measured size", 0, file->size);
    }
    __cordon_file_rely_on(file);
    return file->size - file->growth;
}

/* The bytes beyond the size are zeros, as those of new library objects are. */
static void reserve(struct file *file, size_t size) {
    if (size >= file->capacity) {
        size_t capacity = 2 * size + SPARE_CAPACITY;
        char *grown = __cordon_allocate(capacity, CORDON_LIBRARY);
        __cordon_copy(grown, file->bytes, file->size);
        release_bytes(file);
        file->bytes = grown;
        file->capacity = capacity;
    }
}

static void begin_change(struct file *file) {
    if (file->shared_mappings != 0) {
        __cordon_give_up(CORDON_UNSUPPORTED, "using a file while it is mapped for shared writing");
    }
    __cordon_file_change(file);
    file->is_measured = 1;
    file->growth = 0;
}

void __cordon_file_write(struct file *file, size_t position, const void *bytes, size_t size) {
    begin_change(file);
    size_t new_size = file->size + EXCESS(position + size, file->size);
    reserve(file, new_size);
    __cordon_copy(file->bytes + position, bytes, size);
    file->size = new_size;
}

void __cordon_file_resize(struct file *file, size_t size) {
    begin_change(file);
    if (size == 0) {
        release_bytes(file);
        __cordon_end_lifetime(file->input);
        file->input = file->bytes = NULL;
        file->capacity = 0;
        file->is_outside = 0;
        file->has_unchecked_output = 0;
    } else {
        __cordon_file_load(file);
        reserve(file, file->size + EXCESS(size, file->size));
        __cordon_fill(file->bytes + size, 0, EXCESS(file->size, size));
    }
    file->size = size;
}
