#include "charts/formats/formats.h"

#include "charts/formats/json/document.h"
#include "charts/limits.h"
#include "engine/base/text.h"

#include <algorithm>
#include <array>

namespace tutti::charts {

namespace funkin {
extern const Format view_format, fnfc_format, codename_format, enigma_format, vslice_format, legacy_format;
}
namespace idol {
extern const Format livesim_format, siftrain_format, sif_format, bestdori_format, esm_format;
}
namespace mania {
extern const Format osu_format, quaver_format;
}
namespace stepmania {
extern const Format ssc_format, sma_format, sm_format, dwi_format, edit_format;
}

std::span<const Format* const> formats() {
    // The first match wins, so formats that go by a file's name come before those that go by its content.
    static constexpr std::array table{
        &idol::livesim_format,    //
        &stepmania::ssc_format,   //
        &stepmania::sma_format,   //
        &stepmania::sm_format,    //
        &stepmania::dwi_format,   //
        &stepmania::edit_format,  //
        &mania::osu_format,       //
        &mania::quaver_format,    //
        &funkin::fnfc_format,     //
        &funkin::view_format,     //
        &idol::siftrain_format,   //
        &funkin::codename_format, //
        &funkin::enigma_format,   //
        &funkin::vslice_format,   //
        &funkin::legacy_format,   //
        &idol::sif_format,        //
        &idol::bestdori_format,   //
        &idol::esm_format,        //
    };
    return table;
}

Candidate::Candidate(const Source& file) : source(file), name(to_lower(utf8_of(file.path().filename()))) {}

std::string_view Candidate::head() const {
    if (!head_) {
        head_ = source.read_head().value_or("");
    }
    return *head_;
}

const json::Value& Candidate::outline() const {
    if (!outline_) {
        // A bare list shows what it is by its first element.
        constexpr std::size_t first_element_bytes = 4'096;
        const std::string_view text = trim(head());
        json::Document shape;
        if (text.starts_with('[')) {
            shape = json::outline(source.path(), first_element_bytes);
        } else if (text.starts_with('{') || text.starts_with('/')) {
            shape = json::outline(source.path());
        }
        outline_ = std::make_shared<json::Document>(std::move(shape));
    }
    return outline_->root();
}

const json::Value& Candidate::whole_outline() const {
    if (!whole_outline_) {
        whole_outline_ = std::make_shared<json::Document>(json::outline(source.path(), limits::json_bytes));
    }
    return whole_outline_->root();
}

std::filesystem::path song_folder_of(const std::filesystem::path& file) {
    for (const Format* format : formats()) {
        if (format->song_folder_of == nullptr) {
            continue;
        }
        if (std::filesystem::path folder = format->song_folder_of(file); !folder.empty()) {
            return folder;
        }
    }
    return file.parent_path();
}

const Format* format_named(std::string_view name) {
    const auto found = std::ranges::find(formats(), name, &Format::name);
    return found == formats().end() ? nullptr : *found;
}

const Format* format_of(const Candidate& file) {
    if (is_companion(file.name)) {
        return nullptr;
    }
    const auto found = std::ranges::find_if(formats(), [&](const Format* format) {
        return format->recognises != nullptr ? format->recognises(file)
                                             : has_extension_of(*format, file.name);
    });
    return found == formats().end() ? nullptr : *found;
}

std::string format_names() {
    std::string names;
    for (const Format* format : formats()) {
        names.append(names.empty() ? "" : ", ").append(format->name);
    }
    return names;
}

bool has_chart_name(std::string_view name) {
    const auto is_its = [&](const Format* format) { return has_extension_of(*format, name); };
    return std::ranges::any_of(formats(), is_its) && !is_companion(name) && name != "events.txt";
}

bool is_companion(std::string_view name) {
    return std::ranges::any_of(formats(), [&](const Format* format) {
        return format->is_companion != nullptr && has_extension_of(*format, name) &&
               format->is_companion(name);
    });
}

bool has_extension_of(const Format& format, std::string_view name) {
    const std::size_t dot = name.rfind('.');
    std::string_view rest = format.extensions;
    while (dot != std::string_view::npos && !rest.empty()) {
        const std::string_view extension = rest.substr(0, rest.find(' '));
        if (extension == name.substr(dot)) {
            return true;
        }
        rest.remove_prefix(std::min(extension.size() + 1, rest.size()));
    }
    return false;
}

bool is_binary_chart(std::string_view name) {
    return std::ranges::any_of(formats(), [&](const Format* format) {
        return !format->binary_extension.empty() && name.ends_with(format->binary_extension);
    });
}

} // namespace tutti::charts
