"""Finding the programs that the checks drive."""

import os
import shutil
import sys


def program(variable: str, name: str) -> str:
    return shutil.which(os.environ.get(variable, name)) or sys.exit(f"Install {name}, or name it in {variable}.")
