// expect: false(valid-deref)
// with: definitions.c
// models: LP64 ILP32
// property: valid-memsafety
// The prototype is out of date, so the index is whatever its place held.
int character_at(const char *text);

int main(void)
{
    return character_at("ab") != 'a';
}
