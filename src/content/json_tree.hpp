// JSON as a tree that knows where each value stands in its text, and keeps repeated keys.
#pragma once

#include "diagnostics.hpp"

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace scanline {

enum class JsonType : std::uint8_t { Null, Flag, Number, Text, List, Object };

struct JsonNode {
    JsonType type = JsonType::Null;
    std::size_t offset = 0;
    std::size_t end = 0;
    double number = 0; ///< 0 or 1 for a flag
    std::string text{};
    std::vector<JsonNode> children{};

    // For a member of an object.
    std::string key{};
    std::size_t keyOffset = 0;
};

/// Comments and a byte order mark are allowed. Throws if the text is not JSON.
JsonNode parseJson(const Source& source);

struct Blanks {
    std::size_t end;
    std::optional<std::size_t> comma;
};

/// Passes the spaces, comments and punctuation that follow a token.
Blanks skipBlanks(std::string_view text, std::size_t from);

} // namespace scanline
