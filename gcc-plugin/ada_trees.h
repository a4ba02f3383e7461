// What the amendments to Ada's translation share.
#ifndef CORDON_ADA_TREES_H
#define CORDON_ADA_TREES_H

#include "signatures_gnat.h"

// Places in the source, by which nodes of GNAT's tree are found again among GCC's trees.
class SourcePlaces {
public:
    void add(cordon::gnat::Node node);
    bool holds(location_t place) const;

private:
    std::set<std::tuple<int, int, std::string>> places;
};

// What an identifier or an expanded name denotes; empty for any other node.
cordon::gnat::Node entity_named_by(cordon::gnat::Node name);

// A call of a function that runtime/ada defines, or that lowering knows. It raises no exception.
tree call_model(const char *name, tree result, const std::vector<tree> &arguments);

// The same bits as another scalar type, unfolded.
tree retyped(tree type, tree value);

#endif
