"""Runs a Python bot for gridcade: host.py BOT_FILE IMPORT_FOLDER."""

import sys

from gridcade_host.contest import board_manager
from gridcade_host.serve import serve

# Here at the top so that it also holds in a controller's multiprocessing workers, which import
# this file again. An entrant's own board_manager.py is a copy of the engine that is not running.
sys.modules["board_manager"] = board_manager

if __name__ == "__main__":
    serve(bot_file=sys.argv[1], import_folder=sys.argv[2])
