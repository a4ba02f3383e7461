// expect: false(valid-deref)
// with: definitions.c
// Without a prototype, -1 is passed as an int, and arrives as 4294967295.
int main(void)
{
    return character_at("ab" + 1, -1) != 'a';
}
