// Describes subprograms and the types of their parameters, so that drivers can be generated.
#ifndef CORDON_SIGNATURES_H
#define CORDON_SIGNATURES_H

#include "gcc.h"

namespace cordon
{

// Makes the compiler write the description of its unit to the path when it has finished.
void describe_signatures(const char *plugin_name, const char *path);

// A tree of items, one to a line: a tab for each level of nesting, the kind, and then key=value
// fields between tabs. Values are percent-encoded where they need it.
class Description
{
public:
    Description &item(int level, const char *kind);
    Description &text(const char *key, const std::string &value);
    Description &number(const char *key, long long value);
    // A flag that is false is left out.
    Description &flag(const char *key, bool value);
    const std::string &lines() const { return lines_; }

private:
    std::string lines_;
};

// C: collects the definitions while they are parsed, and describes them in the end.
void watch_c_definitions(const char *plugin_name, Description &out);

// Ada: describes the units that the main unit names in its with clauses.
void describe_ada_units(Description &out);

} // namespace cordon

#endif
