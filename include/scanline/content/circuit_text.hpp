// Writes a circuit's JSON, and edits it so that no other character changes.
#pragma once

#include "scanline/content/course.hpp"

namespace scanline {

/// What a new circuit names as its `$schema`.
constexpr std::string_view schemaFile = "circuit.schema.json";
/// One that is there already is left as it is.
void putSchemaBeside(const std::filesystem::path& circuit);

/// The lines with which a new circuit begins, up to its theme.
std::string openingText(std::string_view name, std::string_view theme);
/// A few segments, to learn the format from.
std::string starterText(std::string_view name);
/// A generated lap, in one of the shipped themes.
std::string generatedText(std::string_view name, std::uint64_t seed);
/// Throws RouteError.
std::string routeText(std::string_view name, std::string_view letters);

/// As JSON, to the thousandth.
std::string numberText(double number);

// Each of these takes a valid circuit's text and the Origin of an object in it, and returns the
// new text.

std::string setMember(const std::string& text, Origin object, std::string_view key,
                      std::string_view value);
std::string removeMember(const std::string& text, Origin object, std::string_view key);
/// Adds to the list under `key`, which is made if need be.
std::string appendToMember(const std::string& text, Origin object, std::string_view key,
                           std::string_view item);
/// The object is an item of a list.
std::string insertItemAfter(const std::string& text, Origin object, std::string_view item);

std::string removeItem(const std::string& text, Origin object);

/// The key of the list that the object is an item of.
std::string keyOfList(const std::string& text, Origin object);
std::string itemText(const std::string& text, Origin object);

} // namespace scanline
