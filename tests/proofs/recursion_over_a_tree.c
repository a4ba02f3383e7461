// A search tree takes any keys, and is freed by recursion.
// twin 1: memory-leak on -DANY=call<100?call+1:0
#include "proofs.h"

struct tree {
    struct tree *left, *right;
    int key;
};

static struct tree *insert(struct tree *tree, int key)
{
    if (!tree) {
        tree = calloc(1, sizeof *tree);
        tree->key = key;
    } else if (key < tree->key) {
        tree->left = insert(tree->left, key);
    } else {
        tree->right = insert(tree->right, key);
    }
    return tree;
}

static void release(struct tree *tree, int depth)
{
    if (!tree)
        return;
    release(tree->left, depth + 1);
    if (!(TWIN == 1 && depth == 40))
        release(tree->right, depth + 1);
    free(tree);
}

int main(void)
{
    struct tree *root = NULL;
    while (any())
        root = insert(root, any());
    release(root, 0);
    return 0;
}
