// A binary tree grows at any leaf, and is freed by rotations.
// twin 1: memory-leak on -DANY=call<1500
#include "proofs.h"

struct tree {
    struct tree *left, *right;
};

int main(void)
{
    struct tree *root = calloc(1, sizeof *root);
    while (any()) {
        struct tree *at = root;
        while (at->left && at->right)
            at = any() ? at->left : at->right;
        if (!at->left && any())
            at->left = calloc(1, sizeof *at);
        if (!at->right && any())
            at->right = calloc(1, sizeof *at);
    }
    for (int count = 1; root; count++) {
        struct tree *left = root->left;
        if (left && !(TWIN == 1 && count == 40)) {
            root->left = left->right;
            left->right = root;
            root = left;
        } else {
            struct tree *right = root->right;
            free(root);
            root = right;
        }
    }
    return 0;
}
