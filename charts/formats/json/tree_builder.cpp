#include "charts/formats/json/tree_builder.h"

#include <fmt/format.h>

#include <bit>

namespace tutti::charts::json {

TreeBuilder::TreeBuilder(const std::vector<Stream>& streams, Keep keep, const Diagnostics* diagnostics)
    : streams_(&streams), keep_(keep), diagnostics_(diagnostics) {
    for (const Stream& stream : streams) {
        paths_.push_back(stream.path.empty() ? std::vector<std::string_view>() : split(stream.path, '/'));
    }
}

bool TreeBuilder::add_string(std::string_view text, std::uint32_t offset) {
    Value& value = begin_value(Value::Type::string, offset);
    value.characters_ = document_.characters_.keep(text);
    value.size_ = static_cast<std::uint32_t>(text.size());
    return end_value();
}

void TreeBuilder::set_key(std::string_view key) {
    key_ = {document_.characters_.keep(key), key.size()};
}

bool TreeBuilder::open(Value::Type type, std::uint32_t offset) {
    if (open_.size() == limits::json_nesting) {
        refusal_ = fmt::format("the JSON is nested more than {} deep", limits::json_nesting);
        return false;
    }
    begin_value(type, offset);
    Container container{.first_child = pending_.size(),
                        .sheds = keep_ == Keep::first_elements && type == Value::Type::array,
                        .values = document_.values_.mark(),
                        .characters = document_.characters_.mark()};
    follow_streams(container, type);
    open_.push_back(container);
    return true;
}

void TreeBuilder::follow_streams(Container& container, Value::Type type) const {
    const std::size_t depth = open_.size();
    const auto all = static_cast<std::uint32_t>((std::uint64_t{1} << paths_.size()) - 1);
    for (std::uint32_t left = depth == 0 ? all : open_.back().streams_ahead; left != 0; left &= left - 1) {
        const auto index = static_cast<std::size_t>(std::countr_zero(left));
        const std::vector<std::string_view>& path = paths_[index];
        if (depth > 0 && path[depth - 1] != "*" &&
            !(pending_[open_.back().first_child - 1].is_object() &&
              equal_ignoring_case(path[depth - 1], key_))) {
            continue;
        }
        if (path.size() > depth) {
            container.streams_ahead |= 1U << index;
        } else if (type == Value::Type::array) {
            container.stream = &(*streams_)[index];
            container.sheds = true;
        }
    }
}

bool TreeBuilder::close() {
    const std::size_t first_child = open_.back().first_child;
    open_.pop_back();
    const auto children = std::span<const Value>(pending_).subspan(first_child);
    Value& container = pending_[first_child - 1];
    container.items_ = document_.values_.keep(children);
    container.size_ = static_cast<std::uint32_t>(children.size());
    key_ = container.key_;
    pending_.resize(first_child);
    return end_value();
}

bool TreeBuilder::shed_element() {
    Container& array = open_.back();
    if (array.stream == nullptr && pending_.size() == array.first_child + 1) {
        array.values = document_.values_.mark();
        array.characters = document_.characters_.mark();
        return within_limits();
    }
    const bool read_on = array.stream == nullptr || array.stream->take(pending_.back());
    pending_.pop_back();
    document_.values_.rewind(array.values);
    document_.characters_.rewind(array.characters);
    return read_on && (diagnostics_ == nullptr || diagnostics_->error_count() <= limits::diagnostics);
}

bool TreeBuilder::refuse_size() {
    refusal_ = fmt::format("the JSON has more than {} values to hold at once", limits::json_values);
    return false;
}

Document TreeBuilder::finish() {
    while (!open_.empty()) {
        close();
    }
    if (!pending_.empty()) {
        document_.root_ = pending_.front();
    }
    return std::move(document_);
}

} // namespace tutti::charts::json
