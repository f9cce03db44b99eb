queensat(1)

# NAME

queensat - N-Queens through SAT

# SYNOPSIS

*queensat* _command_ [_argument_...] [_flag_...]++
*queensat* [_command_] *--help*++
*queensat* *--version*

# COMMANDS

*solve* _problem_
	List every solution through PicoSAT, cross-checked by the backtracker.

*count* _problem_
	Print the number of solutions.

*encode* _problem_
	Write the problem as DIMACS CNF, OPB or SMT-LIB.

*decode* _problem_ [_answer_]
	Turn a solver's answer into boards, and check what it claims. A claim that is
	not settled within *--time-limit*, by default 5 seconds a search, exits 3.
	The distinct solutions are kept in memory, to be counted.

*generate* _N_ *--seed* _s_ [*--blocks* _k_]
	Write a board file with _k_ squares blocked at random. By default about half
	of such boards have a solution.

*models* _file_
	List or count the models of any CNF.

*validate* _file_...
	Decide whether each CNF encodes the problem, a count or another CNF exactly.

*grade* _program_...
	Run each program at many sizes, and validate the CNF that it writes.

*explain* _problem_
	Show a solution, or a minimal reason why there is none.

*explain* *--formula* _file_
	Draw the grid of variables, and put the clauses into words.

*compare* _problem_
	Measure encodings and solvers side by side, and check every answer.

*merge* _journal_...
	Add up the shards of one count.

Results go to standard output, and all else to standard error. A file named -
is standard input. Any input may be compressed.

A flag that takes a list may repeat, and so may *--solver*, *--allow* and
*--env*. Any other flag is refused if it is given two different values.

# THE PROBLEM

A size _N_, or *--board*, or both: _N_ is then the size of a sheet that was saved
short. For *validate*, the size is inferred, and
*grade* takes *--sizes*.

*--board* _file_
	A grid of . (free), Q (queen) and x (blocked), or a CSPLib parameter file.

*--diagonals* _d_
	Block only the first _d_ diagonals of an excluded-diagonals file.

*--queen* _squares_, *--block* _squares_
	Given queens and blocked squares, comma-separated and repeatable. A square
	is r5c2 (row 5 from the top, column 2) or, up to size 26, its chess name.

# FLAGS OF EVERY COMMAND

*-o*, *--output* _file_
	Write the result there, compressed if the name ends in .gz, .xz or .bz2. The
	file appears whole or not at all. A pipe, a device or an open descriptor such
	as /dev/fd/3 is written in place. A file that cannot be replaced, such as a
	bind mount, gets a copy of the finished result.

	An output is refused if it is also an input or another output, if it is a
	journal, or if it names a descriptor that is not open. *validate*, *grade* and
	*merge* also refuse to replace a file that looks like an input: one with an
	input's extension or that of a formula or source file, or a bare executable.

*-j*, *--threads* _n_
	The default is the processors available, within a container's CPU quota.

*--time-limit* _seconds_, *--memory-limit* _MiB_
	Bound reading, searching and each wait on a pipe. *validate*
	allows each file 60 seconds by default, and
	*compare* each measurement 5. *generate* ignores both. Neither binds a program
	that *grade* runs, and the memory limit does not bind a solver of *compare*.

	Both apply afresh to reading each file and to searching it. The memory limit
	covers PicoSAT, but not the few megabytes of the program itself. With millions
	of variables, PicoSAT may notice the time limit several seconds late; Ctrl-C
	does not wait for it.

*-q*, *--quiet*
	Keep only errors on standard error.

# FLAGS OF SOLVE AND COUNT

*--engine* sat|backtrack
	The default is sat for *solve* and backtrack for *count*.

*--check* auto|full|none
	The cross-check holds the result against a second search, and the summary
	says how much it covered. auto checks the sat engine; it gives up where the
	backtracker would take far longer, says so, and still exits 0. full waits,
	and checks the backtrack engine too. For *merge*, full waits for a recount of
	the total, and none skips it.

*--amo* _name_
	auto, pairwise, sequential, ladder, binary, commander, product or bimander.
	Also for *encode*, and as a list for *compare*.

*--split* auto|none
	auto divides the formula among many small solvers (cube-and-conquer). none
	is the textbook loop: one solver, one blocking clause per solution.
	Also for *compare*.

*--unique*
	Keep the first solution of each class under the problem's own rotations and
	reflections.

*--limit* _k_
	Stop after _k_ solutions. They need not be the first, but are the same on
	every run.

*--format* board|line|json|svg
	For *solve* and *decode*. *validate* and *explain* take text, json or svg,
	*grade* text, json, csv or junit, *compare* text, json, csv or svg, and *encode* dimacs,
	opb or smt2.

*--report* _file_
	Describe the run as one JSON object. Also for *merge*.

*--shard* _i_/_k_
	Do part _i_ of _k_, counted from 1. With *--unique*, or for *count*, it
	excludes *--limit*.

*--cut* 1|2
	For *count*: which of two counters runs, by default the faster. With
	*--limit* it is ignored.

*--journal* _file_
	For *count*: record finished work, and resume from it.

*--certificate* _directory_
	For *solve* and *validate*: write a proof of the result, for
	*queensat-check*(1).

# FLAGS OF ENCODE

*--demand* both|rows
	Whether the columns get an at-least-one clause too. Also for *solve* and *compare*.

*--break-symmetry*
	Keep only the solutions that *solve --unique* lists.

*--projection* show|ind
	The comment that names the squares' variables for model counters: "c p show",
	or "c ind" for older tools such as CryptoMiniSat before 5.12.

*--annotate*
	Add comments that put the clauses into words.

# FLAGS OF MODELS

It also takes *--limit*, *--split* and *--report*.

*--count*
	Print the number alone. A count above 2^64 - 1 is refused, unless *--limit*
	stops it first; the number is then the limit. The counts of recurring parts of the formula are kept in a
	cache of up to 1024 MiB, and of at most half of what *--memory-limit* leaves.
	A smaller cache costs only time.

*--project* _variables_, *--no-project*
	Tell models apart by these variables, such as 1-64,70, or by all. The
	default is those of the file's "c ind" and "c p show" lines, or else all.

# FLAGS OF VALIDATE, DECODE AND EXPLAIN

*--first-var* _v_, *--row-stride* _s_, *--column-stride* _t_
	The square in row r and column c, both from 0, is variable
	v + r\*s + c\*t. A row stride of 1 alone means numbered by columns.

*--map* _file_
	Each square's literal.

*--columns* binary|order
	Each row's column is a number in that encoding. The details are inferred.

*--formula* _file_
	For *decode*: take the reading from that CNF, as *validate* finds it. The
	size may then be left out, and an export's comments give the problem unless an
	argument states one. A board that solves the stated problem but not the
	export's then exits 2. For *explain*: the CNF to put into words.

*--line* _l_, *--variable* _v_
	For *explain*: only the clauses on that line of the file, or what that
	variable stands for.

*--strict*
	For *validate*: exit 1 for a file that solvers reject for its form, and take
	the problem from the flags alone, never from the file's comments.

*--size* _n_
	For *validate* and *explain*: the size of the formula's board.

*--orientation* as-numbered|any
	For *validate* and *grade*: whether a file is wrong or exact if it fits the
	given queens and blocked squares only after a rotation or reflection. By
	default it gets no verdict, and with *--strict* it is wrong.

*--up-to-symmetry*
	For *validate*: accept an encoding that keeps a solution of every class.

*--strength*
	For *validate*: also decide whether the encoding is one-to-one and propagates.

# FLAGS OF VALIDATE WITHOUT A BOARD

*--at-most* _k_, *--at-least* _k_, *--exactly* _k_
	The formula must have a model just when that many of the inputs are true.
	For *grade*, _k_ may be all, or a range such as 0-5.

*--against* _file_
	The formula must have a model for just the inputs that this CNF has one for.

*--inputs* _variables_
	Such as 1-8,12,-13, or none. A negative input counts when its variable is
	false, and none may be listed twice.
	The default is those of the "c ind" and "c p show" lines.
	For *grade*, {n} here and in *--against* stands for the size.

# FLAGS OF GRADE

*grade* also takes the flags of *validate*. There *--memory-limit* defaults to
2048, and it and *--time-limit* bound each validation.

*--run* _command_
	How to start a program, as in 'python3 {program} {n}'. No shell sees it. By
	default a source file is run by its extension.

*--manifest* _file_
	In place of the programs: a CSV with the columns student, program and run.

*--record*
	Grade what the program gives to its first solver call.

*--size-variable* _names_
	Such as n,N: the variables of a Python program to set to the size.

*--sizes* _list_
	Such as 4-8,20. The default is 1-12, or the one size of *--board*, *--map* or
	*--size*. With own, each program runs once and chooses its size.

*--run-limit* _seconds_
	The time of a run by the clock, by default 10. Compiling gets 60 at least.

*--write-limit* _MiB_
	A run's output and the disk space of its files together, by default 100.

*--run-memory* _MiB_
	The memory in use by a run's processes together, by default 2048.

*--allow* _path_
	Let a run read this file or folder too.

*--env* _name_
	Pass this environment variable on to a run.

*--no-sandbox*
	Let a run read, write and use the network as you can.

*--feedback* _directory_
	Write a .txt file for each program, with the diagnosis of one failure.

# FLAGS OF COMPARE

*--sizes* _list_
	In place of one problem.

*--board* _file_, *--formula* _file_
	Each may repeat. A formula is a finished CNF, in place of a problem.

*--encoder* _name_=_command_
	Also validate and measure the formula that this writes for the size {n}. It may
	repeat, and then only the encodings of *--amo* are measured beside it.

*--solver* [_name_=]_command_
	Also time this solver, as in 'cadical {file}'.

*--no-built-in*
	Leave out the built-in PicoSAT.

*--repeat* _r_, *--seed* _s_
	Give the median and the range of _r_ runs, each on another shuffle. The default
	seed is 1.

*--plot* _file_
	Also write the plot there, as SVG.

# EXIT STATUS

*0*
	Done. That includes no solutions, and a limit reached.

*1*
	A check failed: the engines differ, an encoding is wrong, a board is invalid.

*2*
	Bad usage, unreadable input, input past a limit, or a failed write.

*3*
	Unfinished: out of time or memory, inconclusive, or shards missing.

*grade* exits 0 if every program is exact, 3 if the only others are inconclusive,
and otherwise 1.

Over several files the highest status wins. On SIGINT, SIGTERM, SIGHUP, SIGQUIT,
SIGALRM, SIGUSR1, SIGUSR2 or SIGXCPU, queensat says how far it got, removes its
unfinished files and dies of that signal, unless it was started with that signal
ignored. A closed pipe ends it quietly.

# ENVIRONMENT

*NO_COLOR*
	If set, there is no colour. Colour and progress appear on a terminal only.

*TMPDIR*
	Where *grade* and *compare* make their scratch folders. The default is /tmp.

# EXAMPLES

```
queensat solve 8 --queen b4,d5
queensat encode 50 | cadical | queensat decode 50
queensat validate homework/*.cnf --format json
queensat grade class/* --record --feedback notes
```

# SEE ALSO

*queensat-check*(1), *picosat*(1), and the manual, which is installed in
share/doc/queensat. It has the formats, the terms and each command in full.
