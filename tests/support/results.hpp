#pragma once

#include <gtest/gtest.h>

#include <stdexcept>
#include <string_view>

#include "runtime/base/result.hpp"

namespace texelfit::test {

/// The value of a step that the test relies on. An error ends the test with its message.
template <class T>
T must(Result<T> result) {
  if (!result) throw std::runtime_error(result.error().message);
  return *std::move(result);
}

/// For `EXPECT_TRUE(fails_with(result, Fault::io, "words of the message"))`.
template <class T>
testing::AssertionResult fails_with(const Result<T>& result, Fault fault, std::string_view words) {
  if (result) return testing::AssertionFailure() << "it succeeded";
  const Error& error = result.error();
  if (error.fault != fault || error.message.find(words) == std::string::npos) {
    return testing::AssertionFailure()
           << "fault " << static_cast<int>(error.fault) << ": " << error.message;
  }
  return testing::AssertionSuccess();
}

}  // namespace texelfit::test
