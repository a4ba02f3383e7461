// Each function has a fault that only an argument of a certain shape reaches.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum colour { RED, GREEN = 5, BLUE };
struct point { short x; unsigned char y; };
struct shape { enum colour colour; struct point corners[2]; _Bool filled; double scale; };
struct node { struct node *next; int key; };
struct buffer { char *bytes; size_t capacity, length; };
union word { unsigned whole; unsigned char parts[4]; };

static int table[4];

int by_value(struct shape shape)
{
    if (shape.colour == BLUE && shape.corners[1].x == -3 && shape.filled && shape.scale > 2.0)
        return table[shape.corners[0].y];
    return 0;
}

int third_key(const struct node *list)
{
    if (list->key == 11 && list->next && list->next->key == 22)
        return list->next->next->key;
    return 0;
}

void greet(const char *name)
{
    char copy[4];
    if (name[0] == 'H' && name[1] == '"' && strlen(name) < 7)
        strcpy(copy, name);
}

int sum(const int *numbers, size_t count)
{
    return count == 3 && numbers[0] == 7 && numbers[2] == -9 ? numbers[count] : 0;
}

int fixed(const short samples[3])
{
    return samples[1] == 300 ? 10 / (samples[2] - 4) : 0;
}

int ask(int (*callback)(int), long long wide, float ratio)
{
    if (wide == -5000000000LL && ratio == 0.5f && callback(1) == 17)
        return table[callback(2) & 4];
    return 0;
}

void append(struct buffer *buffer, char letter)
{
    if (letter == 'q' && buffer->capacity == 2)
        buffer->bytes[buffer->length] = letter;
}

int overlay(union word word)
{
    return word.parts[1] == 0xab ? table[word.parts[3]] : 0;
}

void first_line(FILE *file)
{
    char *line = malloc(8);
    if (fgets(line, 8, file) && line[0] == '#')
        return;
    free(line);
}
