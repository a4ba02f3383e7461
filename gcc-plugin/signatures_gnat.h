// Reads GNAT's own syntax tree and entities. GCC's trees have lost modes, privacy, predicates and
// contracts, but the compiler exports the functions of its packages Einfo and Sinfo. They are
// looked up by name, because the plugin also serves the C compiler, which lacks them.
#ifndef CORDON_SIGNATURES_GNAT_H
#define CORDON_SIGNATURES_GNAT_H

#include "gcc.h"

namespace cordon::gnat
{

// A node or an entity, or the empty node. Attributes are named as in GNAT, in lower case.
class Node
{
public:
    explicit Node(int id = 0) : id_(id) {}
    int id() const { return id_; }
    explicit operator bool() const { return id_ != 0; }
    bool operator==(Node other) const { return id_ == other.id_; }
    bool operator!=(Node other) const { return id_ != other.id_; }

    Node operator[](const char *attribute) const;
    bool is(const char *attribute) const;
    bool is(const char *relation, Node other) const;
    void set(const char *flag) const;
    // A list of nodes, a list of elements, and a chain that one attribute starts and another links.
    std::vector<Node> list(const char *attribute) const;
    std::vector<Node> elements(const char *attribute) const;
    std::vector<Node> chain(const char *first, const char *next) const;

    // In capitals, such as N_WITH_CLAUSE and E_FUNCTION.
    std::string node_kind() const;
    std::string entity_kind() const;

    // An attribute that is a universal integer in decimal, or a universal real as a fraction.
    std::string integer(const char *attribute) const;
    std::string fraction(const char *attribute) const;

    // The name of an entity or identifier, in the letter case of the source.
    std::string name() const;
    // Whether the compiler made up the name.
    bool is_internal() const;
    // Whether it has a place in a source file, which what the package Standard declares has not.
    bool is_located() const;
    bool is_in_configuration_file() const;
    std::string file() const;
    int line() const;
    int column() const;
    // How many bytes of the file precede the node.
    int offset() const;

private:
    int source_place() const;

    int id_;
};

// The compilation unit that is being compiled.
Node main_unit();

// Every node of the compilation, with those that the expander has replaced.
std::vector<Node> all_nodes();

// The name that an attribute of a node holds, in lower case.
std::string name_in(Node node, const char *attribute);

} // namespace cordon::gnat

#endif
