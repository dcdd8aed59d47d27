#pragma once

#include <concepts>
#include <cstdint>
#include <iosfwd>
#include <memory>
#include <string_view>

namespace tutti {

/// Streams one JSON value, and a line break after it. The output is always valid: bytes that are not UTF-8
/// become U+FFFD, and numbers that are not finite become null.
///
///     json.object([&] {
///         json.field("title", title);
///         json.key("lanes").array([&] { json.value(4); });
///     });
class JsonWriter {
public:
    explicit JsonWriter(std::ostream& out);
    ~JsonWriter();

    JsonWriter& key(std::string_view name);

    void value(std::string_view text);
    void value(const char* text) { value(std::string_view(text)); }
    void value(bool flag);
    void value(double number);
    void value(float number);
    void value(std::nullptr_t);
    void value(std::integral auto number) { integer(static_cast<std::int64_t>(number)); }

    void field(std::string_view name, const auto& content) { key(name).value(content); }

    /// Leaves out a field that is at its default.
    void field_unless(std::string_view name, const auto& content, const auto& usual) {
        if (content != usual) {
            field(name, content);
        }
    }

    void object(auto&& write_fields) {
        begin_object();
        write_fields();
        end_object();
    }

    void array(auto&& write_values) {
        begin_array();
        write_values();
        end_array();
    }

    void begin_object();
    void end_object();
    void begin_array();
    void end_array();

private:
    void integer(std::int64_t number);

    struct State;
    std::unique_ptr<State> state_;
};

} // namespace tutti
