#include "charts/diagnostics.h"

#include "charts/formats/formats.h"
#include "charts/limits.h"
#include "charts/source_locator.h"
#include "engine/base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

namespace tutti::charts {

std::string describe(const Diagnostic& diagnostic) {
    const bool from_named_check = !diagnostic.rule.empty() && diagnostic.rule != "syntax";
    std::string text =
        printable(fmt::format("{}:{}:{}: {}: {}{}", utf8_of(diagnostic.file), diagnostic.line,
                              diagnostic.column, name_of(diagnostic.severity), diagnostic.message,
                              from_named_check ? " [" + diagnostic.rule + "]" : ""));
    if (!diagnostic.excerpt.empty()) {
        text +=
            fmt::format("\n  {}\n  {}^", printable(diagnostic.excerpt), std::string(diagnostic.caret, ' '));
    }
    return text;
}

bool has_errors(const std::vector<Diagnostic>& diagnostics) {
    return std::ranges::find(diagnostics, Severity::error, &Diagnostic::severity) != diagnostics.end();
}

void Diagnostics::report(Severity severity, const std::filesystem::path& file,
                         std::optional<SourceOffset> offset, std::string message, std::string_view rule) {
    const std::size_t count = ++(severity == Severity::error ? error_count_ : warning_count_);
    if (count > limits::diagnostics + 1) {
        return;
    }
    if (count > limits::diagnostics) {
        message =
            fmt::format("more than {} {}s; the rest are not listed", limits::diagnostics, name_of(severity));
    }
    // A message may quote the file, at any length.
    constexpr std::size_t longest_message = 1'000;
    if (message.size() > longest_message) {
        message = message.substr(0, longest_message) + "...";
    }
    entries_.push_back({.file = file,
                        .severity = severity,
                        .rule = std::string(rule),
                        .message = valid_utf8(message),
                        .offset = offset});
}

void Diagnostics::take(const Diagnostics& other, Severity worst) {
    for (const Diagnostic& found : other.entries_) {
        report(found.severity == Severity::error ? worst : found.severity, found.file, found.offset,
               found.message, found.rule);
    }
}

std::vector<Diagnostic> Diagnostics::resolve() const {
    const auto place = [](const Diagnostic& entry) { return std::tie(entry.file, entry.offset); };
    std::vector<Diagnostic> entries = entries_;
    std::ranges::stable_sort(entries, {}, place);

    std::vector<Diagnostic> resolved;
    std::optional<SourceLocator> locator;
    for (auto entry = entries.begin(); entry != entries.end(); ++entry) {
        // A file that several charts share is read, and complained about, once for each.
        const bool is_repeat = std::any_of(entries.begin(), entry, [&](const Diagnostic& earlier) {
            return earlier.message == entry->message && place(earlier) == place(*entry);
        });
        if (is_repeat) {
            continue;
        }
        Diagnostic& diagnostic = resolved.emplace_back(*entry);
        if (!entry->offset) {
            continue;
        }
        if (is_binary_chart(to_lower(utf8_of(diagnostic.file.filename())))) {
            diagnostic.message = fmt::format("note {}: {}", *entry->offset, diagnostic.message);
            continue;
        }
        if (!locator || locator->file() != diagnostic.file) {
            locator.emplace(diagnostic.file);
        }
        SourcePlace found = locator->locate(*entry->offset);
        diagnostic.line = found.line;
        diagnostic.column = found.column;
        diagnostic.excerpt = std::move(found.excerpt);
        diagnostic.caret = found.caret;
    }
    return resolved;
}

} // namespace tutti::charts
