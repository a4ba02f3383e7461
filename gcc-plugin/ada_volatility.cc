#include "ada_volatility.h"

using cordon::gnat::name_in;
using cordon::gnat::Node;

static SourcePlaces written_by_hardware;

// An aspect has become a pragma of the entity's contract by now.
static bool states_async_writers(Node entity) {
    Node contract = entity ? entity["contract"] : Node();
    for (Node pragma : contract ? contract.chain("classifications", "next_pragma")
                                : std::vector<Node>()) {
        if (name_in(pragma["pragma_identifier"], "chars") == "async_writers") {
            return entity.is("sem_util__async_writers_enabled");
        }
    }
    return false;
}

void note_object_declaration(Node declaration) {
    Node object = declaration["defining_identifier"];
    if (object && object.is("comes_from_source") && object.entity_kind() == "E_VARIABLE"
        && (states_async_writers(object) || states_async_writers(object["etype"]))) {
        written_by_hardware.add(object);
    }
}

bool has_async_writers(tree variable) {
    return written_by_hardware.holds(DECL_SOURCE_LOCATION(variable));
}
