#include "lines.h"

Item number(long long value) { return std::to_string(value); }

Item text(const char *bytes, size_t length) {
    Item quoted = "\"";
    for (size_t i = 0; i < length; i++) {
        unsigned char byte = bytes[i];
        if (byte < ' ' || byte > '~' || byte == '"' || byte == '\\') {
            quoted += {'\\', "0123456789abcdef"[byte >> 4], "0123456789abcdef"[byte & 15]};
        } else {
            quoted += byte;
        }
    }
    return quoted + '"';
}

Item text(const char *string) { return text(string, strlen(string)); }

List &List::operator<<(const Item &item) {
    items += ' ';
    items += item;
    return *this;
}

// Descriptions wait in a queue, so that long chains of references need no deep recursion.
Item Lines::describe(const void *key, const std::function<Item()> &description) {
    auto entry = by_key.emplace(key, lines.size());
    if (entry.second) {
        pending.push_back({lines.size(), description});
        lines.emplace_back();
    }
    return "#" + number(entry.first->second);
}

Item Lines::share(const Item &content) {
    auto entry = by_content.emplace(content, lines.size());
    if (entry.second) {
        lines.push_back(content);
    }
    return "#" + number(entry.first->second);
}

Item Lines::location(location_t place) {
    return LOCATION_LOCUS(place) <= BUILTINS_LOCATION ? NOTHING : location(expand_location(place));
}

Item Lines::location(const expanded_location &place) {
    if (!place.file || place.line <= 0) {
        return NOTHING;
    }
    const char *name = place.file;
    Item file = describe(name, [name] { return List("file") << text(name); });
    return "@" + file.substr(1) + ":" + number(place.line) + ":" + number(place.column);
}

bool Lines::write(const char *path, const Item &root) {
    lines[0] = root;
    for (; !pending.empty(); pending.pop_front()) {
        Item description = pending.front().description();
        lines[pending.front().line] = std::move(description);
    }
    FILE *file = fopen(path, "wb");
    if (!file) {
        return false;
    }
    const char header[] = "cordon-export 1\n";
    fputs(header, file);
    size_t offset = strlen(header) + 8 * lines.size() + 1;
    for (const Item &line : lines) {
        fprintf(file, "%08zx", offset);
        offset += line.size() + 1;
    }
    fputc('\n', file);
    for (const Item &line : lines) {
        fprintf(file, "%s\n", line.c_str());
    }
    bool failed = ferror(file);
    return fclose(file) == 0 && !failed;
}
