// The export format. A file is a header, the offset of each line as eight hexadecimal digits, and
// the lines. Each line is one list, `(tag item...)`, and line 0 lists the unit's symbols. An item
// is a list, a decimal number, a "string" with \xx escapes, #line, @file-line:line:column, or _ for
// none.
#ifndef CORDON_LINES_H
#define CORDON_LINES_H

#include "gcc.h"

using Item = std::string;

const Item NOTHING = "_";

Item number(long long value);
Item text(const char *bytes, size_t length);
Item text(const char *string);

// A list under construction.
class List {
public:
    explicit List(const char *tag) : items(std::string("(") + tag) {}
    List &operator<<(const Item &item);
    operator Item() const { return items + ")"; }

private:
    std::string items;
};

class Lines {
public:
    // The line that describes `key`, written on first use. It may refer to itself.
    Item describe(const void *key, const std::function<Item()> &description);
    // A line with this content, shared by all who ask for it.
    Item share(const Item &content);
    Item location(location_t location);
    Item location(const expanded_location &location);
    // False if the file could not be written.
    bool write(const char *path, const Item &root);

private:
    struct Pending {
        size_t line;
        std::function<Item()> description;
    };

    std::vector<Item> lines{""};
    std::deque<Pending> pending;
    std::unordered_map<const void *, size_t> by_key;
    std::unordered_map<Item, size_t> by_content;
};

#endif
