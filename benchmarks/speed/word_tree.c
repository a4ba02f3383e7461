// Many small blocks: a search tree of copied words, and a vector that grows by realloc.
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

struct node {
    struct node *left, *right;
    char *word;
    size_t *places, count;
};

static struct node *insert(struct node *tree, char *word, size_t place)
{
    if (tree == NULL) {
        tree = calloc(1, sizeof *tree);
        tree->word = strdup(word);
    }
    int order = strcmp(word, tree->word);
    if (order < 0) {
        tree->left = insert(tree->left, word, place);
    } else if (order > 0) {
        tree->right = insert(tree->right, word, place);
    } else {
        tree->places = realloc(tree->places, (tree->count + 1) * sizeof *tree->places);
        tree->places[tree->count++] = place;
    }
    return tree;
}

static void destroy(struct node *tree)
{
    if (tree != NULL) {
        destroy(tree->left);
        destroy(tree->right);
        free(tree->places);
        free(tree->word);
        free(tree);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct node *tree = NULL;
    for (size_t at = 0, length; at < size; at += length) {
        length = 1 + data[at] % 4;
        length = length < size - at ? length : size - at;
        char *word = malloc(length + 1);
        memcpy(word, data + at, length);
        word[length] = '\0';
        tree = insert(tree, word, at);
        free(word);
    }
    destroy(tree);
    return 0;
}
