// Rust's standard library takes random numbers from this library, which Wine 8 lacks.

#include <windows.h>

#include <ntsecapi.h>

BOOL WINAPI ProcessPrng(BYTE* bytes, SIZE_T count) { return RtlGenRandom(bytes, count); }
