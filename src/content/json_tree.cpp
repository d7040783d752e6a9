#include "json_tree.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>
#include <utf8.h>

#include <sstream>

namespace scanline {
namespace {

constexpr std::size_t deepestNesting = 32;

/// The parser gives no positions, so this notes how far it has read at each token.
class TreeBuilder final : public nlohmann::json_sax<nlohmann::json> {
public:
    TreeBuilder(const std::string& text, Diagnostics& diagnostics)
        : text_(text), stream_(text), diagnostics_(diagnostics),
          tokenEnd_(utf8::starts_with_bom(text) ? 3 : 0) {}

    JsonNode build() {
        nlohmann::json::sax_parse(stream_, this, nlohmann::json::input_format_t::json, true, true);
        return std::move(root_);
    }

    bool null() override { return add({}); }
    bool boolean(bool value) override {
        return add({.type = JsonType::Flag, .number = value ? 1.0 : 0.0});
    }
    bool number_integer(number_integer_t value) override {
        return addNumber(static_cast<double>(value));
    }
    bool number_unsigned(number_unsigned_t value) override {
        return addNumber(static_cast<double>(value));
    }
    bool number_float(number_float_t value, const string_t& /*spelling*/) override {
        return addNumber(value);
    }
    bool string(string_t& value) override { return add({.type = JsonType::Text, .text = value}); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*size*/) override { return add({.type = JsonType::Object}); }
    bool start_array(std::size_t /*size*/) override { return add({.type = JsonType::List}); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override {
        key_ = name;
        keyOffset_ = takeToken();
        afterValue_ = false;
        return true;
    }

    bool parse_error(std::size_t /*position*/, const std::string& /*token*/,
                     const nlohmann::json::exception& error) override {
        const auto [next, comma] = skipBlanks(text_, tokenEnd_);
        const std::string_view rest = std::string_view(text_).substr(next);
        if (rest.empty()) {
            diagnostics_.add(tokenEnd_, open_.empty()
                                            ? "the file is empty; it must hold JSON"
                                            : "the file ends before all its brackets are closed");
        } else if (comma && (rest[0] == ']' || rest[0] == '}')) {
            diagnostics_.add(*comma, "a comma follows the last item; remove it");
        } else if (!comma && afterValue_ && !open_.empty() && (rest[0] == '{' || rest[0] == '"')) {
            diagnostics_.add(tokenEnd_, "a comma is missing after this item");
        } else if (dynamic_cast<const nlohmann::json::out_of_range*>(&error) != nullptr) {
            diagnostics_.add(next, "this number is too large");
        } else if (rest[0] == '\'' || rest.starts_with("“") || rest.starts_with("”")) {
            diagnostics_.add(next, "JSON needs straight double quotes: \"like this\"");
        } else {
            const std::string_view said = error.what();
            const std::string_view cause = said.substr(said.find(" - ") + 3);
            diagnostics_.add(next, fmt::format("this is not valid JSON: {}",
                                               cause.substr(0, cause.find("; last read"))));
        }
        return false;
    }

private:
    /// Returns where the token that has just been read began.
    std::size_t takeToken() {
        const std::size_t start = skipBlanks(text_, tokenEnd_).end;
        tokenEnd_ =
            static_cast<std::size_t>(stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in));
        return start;
    }

    bool addNumber(double value) { return add({.type = JsonType::Number, .number = value}); }

    bool add(JsonNode node) {
        node.offset = takeToken();
        if (node.type == JsonType::Number) {
            // A number's end is only found by reading one character too many.
            tokenEnd_ = text_.find_last_of("0123456789", tokenEnd_ - 1) + 1;
        }
        node.end = tokenEnd_;
        node.key = std::exchange(key_, {});
        node.keyOffset = keyOffset_;
        JsonNode& placed = open_.empty() ? root_ : open_.back()->children.emplace_back();
        placed = std::move(node);
        afterValue_ = placed.type != JsonType::List && placed.type != JsonType::Object;
        if (!afterValue_) {
            open_.push_back(&placed);
        }
        if (open_.size() > deepestNesting) {
            diagnostics_.add(
                placed.offset,
                fmt::format("nesting is deeper than the limit of {} levels", deepestNesting));
        }
        return open_.size() <= deepestNesting;
    }

    bool close() {
        takeToken();
        open_.back()->end = tokenEnd_;
        open_.pop_back();
        afterValue_ = true;
        return true;
    }

    std::string_view text_;
    std::istringstream stream_;
    Diagnostics& diagnostics_;
    std::size_t tokenEnd_;
    JsonNode root_;
    std::vector<JsonNode*> open_;
    std::string key_;
    std::size_t keyOffset_ = 0;
    bool afterValue_ = false;
};

} // namespace

Blanks skipBlanks(std::string_view text, std::size_t from) {
    Blanks blanks{from, {}};
    for (std::size_t& at = blanks.end; at < text.size();) {
        const std::string_view rest = text.substr(at);
        if (rest.starts_with("//")) {
            at += std::min(rest.find_first_of("\r\n"), rest.size());
        } else if (rest.starts_with("/*") && rest.find("*/", 2) != std::string_view::npos) {
            at += rest.find("*/", 2) + 2;
        } else if (rest[0] == ',' && !blanks.comma) {
            blanks.comma = at++;
        } else if (std::string_view(" \t\r\n:").contains(rest[0])) {
            ++at;
        } else {
            break;
        }
    }
    return blanks;
}

JsonNode parseJson(const Source& source) {
    Diagnostics diagnostics(source);
    // The parser would take a NUL for the end of the text, and say nothing.
    const std::size_t stray = std::min(utf8::find_invalid(source.text), source.text.find('\0'));
    if (stray != std::string::npos) {
        diagnostics.add(stray, source.text[stray] == '\0'
                                   ? "a NUL byte is not text; the file must be saved as UTF-8"
                                   : "this is not UTF-8 text; the file must be saved as UTF-8");
        diagnostics.throwIfAny();
    }
    JsonNode root = TreeBuilder(source.text, diagnostics).build();
    diagnostics.throwIfAny();
    return root;
}

} // namespace scanline
