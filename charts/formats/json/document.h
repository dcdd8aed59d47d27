#pragma once

#include "charts/formats/json/arena.h"
#include "charts/formats/json/value.h"
#include "charts/formats/source.h"

#include <functional>

/// Reads JSON as people write it: with comments, trailing commas, a byte order mark, and anything at all
/// after the closing bracket.
namespace tutti::charts::json {

/// A tree of values, which last as long as it does.
class Document {
public:
    Document() = default;
    Document(Document&&) = default;
    Document& operator=(Document&&) = default;

    const Value& root() const { return root_; }

private:
    friend class TreeBuilder;

    Value root_;
    Arena<Value> values_;
    Arena<char> characters_;
};

/// Arrays too long to keep. Each element goes to `take` as soon as it is whole, and is then dropped, so the
/// array is empty in the document. Streams may nest: inner elements come before the one that holds them.
struct Stream {
    /// Keys from the root, in any letter case, with `*` for any key or index: `song/notes/*/sectionNotes`.
    /// Empty for a root that is an array.
    std::string_view path;
    /// Returns whether to read on. To stop, report an error first.
    std::function<bool(const Value& element)> take;
};

/// Nothing, after an error, if the file is not JSON or is past a limit. Takes at most 32 streams.
std::optional<Document> parse(const Source& source, const std::vector<Stream>& streams = {});

/// The shape of a file, for telling formats apart: what its first `bytes` hold, up to any mistake, with
/// every array cut to its first element. It never complains.
Document outline(const std::filesystem::path& file, std::uintmax_t bytes = std::uintmax_t{64} << 10);

} // namespace tutti::charts::json
