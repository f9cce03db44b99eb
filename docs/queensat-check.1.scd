queensat-check(1)

# NAME

queensat-check - check a certificate of queensat

# SYNOPSIS

*queensat-check* _file_ _directory_

*queensat-check* *--print* sound|complete|reference _file_ _directory_

# DESCRIPTION

Checks the certificate that *queensat validate* _file_ *--certificate*
_directory_ wrote, and prints its claim. It builds both formulas itself, shares
no code with queensat, and does no search. For the certificate of *queensat
solve*, _file_ is the directory's blocked.cnf.

_file_ is plain DIMACS, or - for standard input. The header's counts are ignored,
and the last clause may lack its 0. A word that starts with c, C, #, % or //
makes the rest of its line a comment. A line of text with no 0 above the header
is a title. After a line that is %, % 0 or Ctrl-Z, only zeros may follow.
Anything else is refused.

With *--print* nothing is checked, and that formula is written as DIMACS.

# EXIT STATUS

0 if the claim is verified, 1 with the reason if not, and 2 for bad usage.

# SEE ALSO

*queensat*(1)
