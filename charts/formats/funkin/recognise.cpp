#include "charts/formats/funkin/recognise.h"

#include "charts/formats/funkin/enigma_keys.h"
#include "charts/formats/json/document.h"

#include <algorithm>

namespace tutti::charts::funkin {
namespace {

JsonFamily family_by_shape(const json::Value& root) {
    if (root["codenameChart"].boolean().value_or(false)) {
        return JsonFamily::codename;
    }
    const auto is_enigma_version = [](const json::Value& member) {
        return member.string().ends_with("-EE") && resembles(member.key(), "chartVersion");
    };
    if (std::ranges::any_of(root.items(), is_enigma_version)) {
        return JsonFamily::enigma;
    }
    const json::Value& notes = root["notes"];
    if (notes.is_object() && !notes.items().empty() && notes.items().front().is_array()) {
        return JsonFamily::vslice;
    }
    const bool has_sections = root["song"]["notes"].is_array() || notes.at(0)["sectionNotes"].is_array() ||
                              (notes.is_array() && root["song"].is_string());
    return has_sections ? JsonFamily::legacy : JsonFamily::none;
}

/// For a file that breaks before its shape shows: its reader then says where.
JsonFamily family_by_words(std::string_view head) {
    const auto has = [&](std::string_view word) { return head.find(word) != std::string_view::npos; };
    if (has("\"strumLines\"") && (has("\"codenameChart\"") || has("\"sLen\""))) {
        return JsonFamily::codename;
    }
    if (has("\"chartVersion\"") && has("-EE\"")) {
        return JsonFamily::enigma;
    }
    if (has("\"sectionNotes\"")) {
        return JsonFamily::legacy;
    }
    return has("\"scrollSpeed\"") && has("\"version\"") && has("\"notes\"") ? JsonFamily::vslice
                                                                            : JsonFamily::none;
}

} // namespace

JsonFamily family_of(const Candidate& file) {
    const std::string_view head = trim(file.head());
    if (!head.starts_with('{') && !head.starts_with('/')) {
        return JsonFamily::none;
    }
    JsonFamily family = family_by_shape(file.outline());
    if (family == JsonFamily::none) {
        family = family_by_words(head);
    }
    if (family == JsonFamily::none && file.outline().is_object()) {
        family = family_by_shape(file.whole_outline());
    }
    return family;
}

} // namespace tutti::charts::funkin
