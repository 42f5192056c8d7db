"""Runs a Snake submission for `gridcade grade`: grading_host.py SOURCE WORK ENTRY."""

import sys

from gridcade_host.grading.serve import serve

if __name__ == "__main__":
    serve(source=sys.argv[1], work=sys.argv[2], entry=sys.argv[3])
