#pragma once

#include "charts/formats/json/document.h"
#include "charts/limits.h"

namespace tutti::charts::json {

/// Turns a parser's tokens into a document, handing the elements of streamed arrays over on the way.
/// Each step returns whether to read on.
class TreeBuilder {
public:
    enum class Keep : std::uint8_t { everything, first_elements };

    /// Streams stop once `diagnostics` has more errors than get listed.
    TreeBuilder(const std::vector<Stream>& streams, Keep keep, const Diagnostics* diagnostics = nullptr);

    /// A null, a boolean or a number.
    bool add_scalar(Value::Type type, double number, std::uint32_t offset) {
        begin_value(type, offset).number_ = number;
        return end_value();
    }
    bool add_string(std::string_view text, std::uint32_t offset);
    void set_key(std::string_view key);
    bool open(Value::Type type, std::uint32_t offset);
    bool close();

    /// The limit that stopped the reading, as a message; empty if none did.
    const std::string& refusal() const { return refusal_; }
    /// Closes whatever is still open.
    Document finish();

private:
    struct Container {
        /// Index into `pending_`.
        std::size_t first_child = 0;
        /// A bit for each stream whose path leads through here.
        std::uint32_t streams_ahead = 0;
        const Stream* stream = nullptr;
        /// Whether some elements are not kept.
        bool sheds = false;
        Arena<Value>::Mark values;
        Arena<char>::Mark characters;
    };

    Value& begin_value(Value::Type type, std::uint32_t offset) {
        Value& value = pending_.emplace_back();
        value.key_ = key_;
        value.type_ = type;
        value.offset_ = offset;
        return value;
    }
    bool end_value() { return (!open_.empty() && open_.back().sheds) ? shed_element() : within_limits(); }
    bool within_limits() {
        return pending_.size() + document_.values_.mark().total <= limits::json_values || refuse_size();
    }
    bool refuse_size();
    bool shed_element();
    void follow_streams(Container& container, Value::Type type) const;

    const std::vector<Stream>* streams_;
    std::vector<std::vector<std::string_view>> paths_;
    Keep keep_;
    const Diagnostics* diagnostics_;
    Document document_;
    /// The open containers, each followed by its children so far.
    std::vector<Value> pending_;
    std::vector<Container> open_;
    std::string_view key_;
    std::string refusal_;
};

} // namespace tutti::charts::json
