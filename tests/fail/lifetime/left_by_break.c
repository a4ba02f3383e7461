// expect: false(valid-deref)
// property: valid-memsafety
// kind: use-after-scope
// A break ends the variables of the loop's body.

int main(void)
{
    int *escaped;
    for (;;) {
        int inner[2] = {1, 2};
        escaped = &inner[1];
        break;
    }
    return *escaped; // fault
}
