export const HELP = `Solvable: an interactive course on algorithms, and its tools.

solvable serve [--port N] [--host H]
    Serves the course, on 127.0.0.1:4321 unless told otherwise.
    Use --host 0.0.0.0 to let a classroom reach it.

solvable check FILE [--start ROOM] [--strict] [--json]
    Checks a dungeon in JSON, a JavaScript literal or Graphviz DOT, and prints
    a shortest route or the reason that there is none. If a player can get
    stuck, it prints a route that does so.
    Exits 0 if it is solvable, 1 if not, and 2 if it is too large to search.
    With --strict, a warning or a way to get stuck also exits 1.

solvable cut FILE [--ends inclusive|exclusive] [--json]
    Prints the fewest cuts that hit every segment. Segments may be numbers, times or dates.

solvable mark --assignment LINK [--class LIST] [--gradebook] FILE...
    Marks hand-ins, loose or zipped, and prints CSV. Put the link in quotes.
    --class pairs them with a class list, and adds who has not handed in.
    --gradebook prints that list back in its own form, with the marks in it,
    for Canvas or Moodle to import.

solvable test EXERCISE FILE [--seed N] [--trace] [--json]
    Runs a code exercise's tests on a .js, .ts or .py file, and prints the
    smallest input that fails. Exits 0 on a pass and 1 on a fail.
    --seed picks other random tests. --trace also prints each step of the
    failing run, or of the first. Leave out EXERCISE to see their names.

solvable run NOTEBOOK [--allow-errors] [--timeout S]
    Runs a .ipynb notebook from the top, and prints it with its outputs.
    It stops at a cell that raises an error, and exits 1. With --allow-errors
    it goes on. Each cell may take 60 seconds, or as many as --timeout says.

A FILE or NOTEBOOK of - is standard input.
Bad input gets one line on standard error and exit 2.
--help prints this, and --version the version.`;
