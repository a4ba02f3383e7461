// The signatures of Ada units, as a client outside them sees them.
#ifndef CORDON_SIGNATURES_ADA_H
#define CORDON_SIGNATURES_ADA_H

#include "signatures.h"
#include "signatures_gnat.h"

namespace cordon
{

// The declarations of a package's visible part.
std::vector<gnat::Node> visible_entities(gnat::Node package);
// Whether a client can name the entity.
bool is_nameable(gnat::Node entity);
// The expanded name, without Standard.
std::string full_name(gnat::Node entity);
// The library unit that declares the entity; empty for Standard.
std::string unit_name(gnat::Node entity);

class AdaSignatures
{
public:
    explicit AdaSignatures(Description &out) : out_(out) {}
    void describe_units();

private:
    // The number of an entity, whose own description follows later.
    int reference(gnat::Node entity);
    int type_reference(gnat::Node type);

    void list_entries(gnat::Node entity);
    void list_closed(const char *kind, gnat::Node entity);
    void describe_subprogram(gnat::Node subprogram);
    void describe_parameters(gnat::Node profile);
    void describe_preconditions(gnat::Node subprogram, gnat::Node owner);
    void describe_scope(gnat::Node scope);
    void describe_clauses(const std::vector<gnat::Node> &clauses, int level);
    void describe_generic_actuals(gnat::Node instance);

    void describe_type(gnat::Node type);
    void describe_discrete(gnat::Node type);
    void describe_array(gnat::Node type);
    void describe_access(gnat::Node type);
    void describe_class(gnat::Node type);
    void describe_abstract_operations(gnat::Node root);
    void describe_private(gnat::Node type);
    void describe_operations(gnat::Node base);
    void describe_discriminants(gnat::Node type);
    void describe_record(gnat::Node type);
    void describe_components(gnat::Node components, int level);

    Description &out_;
    std::set<int> referenced_;
    std::vector<gnat::Node> pending_;
    std::vector<gnat::Node> tagged_types_;
};

} // namespace cordon

#endif
