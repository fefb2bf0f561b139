# Writes libzip's table of errors from the comments in zip.h, as its own build does.
BEGIN {
    type["N"] = "ZIP_ET_NONE"
    type["S"] = "ZIP_ET_SYS"
    type["Z"] = "ZIP_ET_ZLIB"
}
$1 == "#define" && $2 ~ /^ZIP_ER_/ {
    types = types type[$5] ",\n"
    sub(/^.*\/\* [NSZ] /, "")
    sub(/ *\*\/.*$/, "")
    texts = texts "\"" $0 "\",\n"
    count++
}
END {
    print "#include \"zipint.h\""
    print "const char *const _zip_err_str[] = {\n" texts "};"
    print "const int _zip_err_type[] = {\n" types "};"
    print "const int _zip_nerr_str = " count ";"
}
