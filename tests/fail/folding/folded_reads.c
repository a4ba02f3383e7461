// expect: false(valid-deref)
// GCC's parser knows the result of each expression without reading through the pointer.
extern int __VERIFIER_nondet_int(void);

struct node { struct node *next; unsigned flag : 1; double weight; char name[4]; };

int main(void)
{
    int *p = 0;
    struct node *n = 0;
    unsigned char bytes[2] = {0};
    int end = 2;
    switch (__VERIFIER_nondet_int()) {
    case 0:
        return *p * 0; // fault
    case 1:
        return *p - *p; // fault
    case 2:
        return *p ^ *p; // fault
    case 3:
        return *p & 0; // fault
    case 4:
        return *p | -1; // fault
    case 5:
        return *p % 1; // fault
    case 6:
        return *p && 0; // fault
    case 7:
        return *p || 1; // fault
    case 8:
        return *p == *p; // fault
    case 9:
        return *p ? 1 : 1; // fault
    case 10:
        return (unsigned)*p >= 0; // fault
    case 11:
        return (char)(*p << 8); // fault
    case 12:
        return 0 >> *p; // fault
    case 13:
        return bytes[end] > 255; // fault
    case 14:
        return n->flag == 2; // fault
    case 15:
        return n->weight && 0; // fault
    case 16:
        return n->next - n->next; // fault
    case 17:
        return &n->next->weight != 0 || 1; // fault
    case 18:
        return (*p, 0) + 1; // fault
    case 19:
        if (*p) { // fault
        }
        break;
    }
    return 0;
}
