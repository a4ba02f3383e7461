#include "ada_trees.h"

void SourcePlaces::add(cordon::gnat::Node node) {
    places.emplace(node.line(), node.column(), lbasename(node.file().c_str()));
}

bool SourcePlaces::holds(location_t place) const {
    expanded_location at = places.empty() ? expanded_location{} : expand_location(place);
    return at.file && places.count({at.line, at.column, lbasename(at.file)}) > 0;
}

// In a generic's own text, a name holds its analysed copy instead of an entity.
cordon::gnat::Node entity_named_by(cordon::gnat::Node name) {
    cordon::gnat::Node held =
        name.is("is_entity_name") ? name["entity_or_associated_node"] : cordon::gnat::Node();
    return held && held.is("atree__is_entity") ? held : cordon::gnat::Node();
}

tree call_model(const char *name, tree result, const std::vector<tree> &arguments) {
    std::vector<tree> types;
    for (tree argument : arguments) {
        types.push_back(TREE_TYPE(argument));
    }
    tree callee =
        build_fn_decl(name, build_function_type_array(result, types.size(), types.data()));
    return build_call_array_loc(UNKNOWN_LOCATION, result, build_fold_addr_expr(callee),
                                arguments.size(), arguments.data());
}

tree retyped(tree type, tree value) { return build1(NOP_EXPR, type, value); }
