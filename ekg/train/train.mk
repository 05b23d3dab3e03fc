# The trainer, which is built for the tests and for `make train`, and never installed.

SEED = 1
STEPS = 280000
TRAINER = $(BUILD)/tests/ekg/trainer
UNPACKED = $(abspath $(BUILD))/recordings

# Only here is a product that rounds once worth more than the same bits on every processor.
FLAGS_train/matrix.c = -ffp-contract=fast

all: $(TRAINER)

$(TRAINER): $(OBJECTS_DIR)/train/train.o $(PARTS) $(LIBCOMMON)
	@mkdir -p $(@D)
	$(call show,ld) $(LINK) -o $@ $^ $(LIBRARIES)

train: $(TRAINER)
	@bash train/run.sh $(TRAINER) '$(DATA)' $(UNPACKED) -s $(SEED) -n $(STEPS) -o detect/weights.c

.PHONY: train
