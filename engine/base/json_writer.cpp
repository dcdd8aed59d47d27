#include "engine/base/json_writer.h"

#include "engine/base/text.h"

#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <ostream>

namespace tutti {

struct JsonWriter::State {
    static constexpr std::size_t flush_bytes = std::size_t{64} << 10;

    explicit State(std::ostream& stream) : out(stream) {}

    /// Called after each value.
    void flush_if_due() {
        if (writer.IsComplete()) {
            buffer.Put('\n');
        } else if (buffer.GetSize() < flush_bytes) {
            return;
        }
        out.write(buffer.GetString(), static_cast<std::streamsize>(buffer.GetSize()));
        buffer.Clear();
    }

    /// The shortest digits that read back as the same number; whole numbers have no point.
    template <typename Number>
    void write_number(Number number) {
        if (std::isfinite(number)) {
            std::array<char, 32> digits{};
            const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), number + 0).ptr;
            writer.RawValue(digits.data(), static_cast<std::size_t>(end - digits.data()),
                            rapidjson::kNumberType);
        } else {
            writer.Null();
        }
        flush_if_due();
    }

    std::ostream& out;
    rapidjson::StringBuffer buffer;
    rapidjson::Writer<rapidjson::StringBuffer> writer{buffer};
};

JsonWriter::JsonWriter(std::ostream& out) : state_(std::make_unique<State>(out)) {}

JsonWriter::~JsonWriter() = default;

JsonWriter& JsonWriter::key(std::string_view name) {
    value(name);
    return *this;
}

void JsonWriter::value(std::string_view text) {
    std::string mended;
    if (text.empty() || std::ranges::any_of(text, [](unsigned char byte) { return byte >= 0x80; })) {
        text = mended = valid_utf8(text);
    }
    state_->writer.String(text.data(), static_cast<rapidjson::SizeType>(text.size()));
    state_->flush_if_due();
}

void JsonWriter::value(bool flag) {
    state_->writer.Bool(flag);
    state_->flush_if_due();
}

void JsonWriter::value(double number) {
    state_->write_number(number);
}

void JsonWriter::value(float number) {
    state_->write_number(number);
}

void JsonWriter::value(std::nullptr_t) {
    state_->writer.Null();
    state_->flush_if_due();
}

void JsonWriter::integer(std::int64_t number) {
    state_->writer.Int64(number);
    state_->flush_if_due();
}

void JsonWriter::begin_object() {
    state_->writer.StartObject();
}

void JsonWriter::end_object() {
    state_->writer.EndObject();
    state_->flush_if_due();
}

void JsonWriter::begin_array() {
    state_->writer.StartArray();
}

void JsonWriter::end_array() {
    state_->writer.EndArray();
    state_->flush_if_due();
}

} // namespace tutti
