// The operating system's services, on Windows.
#include <process.h>
#include <windows.h>

#include <climits>
#include <cstring>
#include <memory>

#include "support/error.hpp"
#include "support/files.hpp"
#include "support/platform.hpp"

namespace sweepcl::platform {
namespace {

// MetaTrader unloads a DLL when its last program ends. That must not pull the code from under a thread of ours, or
// leave a driver's threads and our handles with no owner.
void pin_library() {
  static const char inside = 0;
  HMODULE module = nullptr;
  GetModuleHandleExW(GET_MODULE_HANDLE_EX_FLAG_FROM_ADDRESS | GET_MODULE_HANDLE_EX_FLAG_PIN,
                     reinterpret_cast<LPCWSTR>(&inside), &module);
}

unsigned __stdcall run_thread(void* work) {
  (*std::unique_ptr<std::function<void()>>(static_cast<std::function<void()>*>(work)))();
  return 0;
}

}  // namespace

std::optional<std::string> environment(const char* name) {
  const std::wstring wide_name(name, name + std::strlen(name));
  std::wstring value(32767, L'\0');  // the longest that Windows allows
  value.resize(GetEnvironmentVariableW(wide_name.c_str(), value.data(), static_cast<DWORD>(value.size())));
  return value.empty() ? std::nullopt : std::optional(text_of(value));
}

std::filesystem::path cache_folder() { return path_of(environment("LOCALAPPDATA").value_or("")); }

std::error_code flush_to_disk(const std::filesystem::path& path) {
  HANDLE file = CreateFileW(path.c_str(), GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                            nullptr, OPEN_EXISTING, FILE_ATTRIBUTE_NORMAL, nullptr);
  const bool has_failed = file == INVALID_HANDLE_VALUE || FlushFileBuffers(file) == 0;
  const std::error_code code(has_failed ? static_cast<int>(GetLastError()) : 0, std::system_category());
  if (file != INVALID_HANDLE_VALUE) CloseHandle(file);
  return code;
}

void* opencl_function(const char* name) {
  pin_library();
  // Not from the current folder or PATH, where anyone may have left a file of that name.
  static const HMODULE loader = LoadLibraryExW(L"OpenCL.dll", nullptr, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
  return loader != nullptr ? reinterpret_cast<void*>(GetProcAddress(loader, name)) : nullptr;
}

void start_thread(std::function<void()> work) {
  pin_library();
  auto owned = std::make_unique<std::function<void()>>(std::move(work));
  const std::uintptr_t thread = _beginthreadex(nullptr, static_cast<unsigned>(kThreadStack), run_thread, owned.get(),
                                               STACK_SIZE_PARAM_IS_A_RESERVATION, nullptr);
  if (thread == 0) throw std::bad_alloc();
  std::ignore = owned.release();
  CloseHandle(reinterpret_cast<HANDLE>(thread));
}

// Windows ends a process's other threads before any library is torn down.
void abandon_thread() {}

std::string decode_code_page(std::string_view bytes, int code_page) {
  const auto page = static_cast<UINT>(code_page);
  if (IsValidCodePage(page) == 0) throw Error(ErrorKind::Argument, "unknown encoding CP{}", code_page);
  if (bytes.size() > INT_MAX) throw Error(ErrorKind::Input, "text of over 2 GB must be ASCII or Unicode");
  const int size = static_cast<int>(bytes.size());
  std::wstring wide(bytes.size(), L'\0');
  wide.resize(static_cast<size_t>(MultiByteToWideChar(page, 0, bytes.data(), size, wide.data(), size)));
  return text_of(wide);
}

}  // namespace sweepcl::platform
