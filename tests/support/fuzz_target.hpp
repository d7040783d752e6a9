// All that a stranger's file goes through, for any bytes at all.
#pragma once

#include <string>

namespace scanline::test {

/// `reader` is the name of a folder in tests/fuzz_corpus. Returns whether the text was accepted.
bool feedReader(const std::string& reader, const std::string& text);

} // namespace scanline::test
