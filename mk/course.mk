# SPDX-License-Identifier: GPL-2.0-only
#
# The course; see docs/instructors.md and docs/grading.md.  COURSE=dir adds
# private labs to any of these targets.

COURSE_PACKAGES = binutils bubblewrap python3
TEST_PACKAGES += $(COURSE_PACKAGES) jq patch similarity-tester zstd

# $(call required,VARIABLE,what it is)
required = "$(or $($(1)),$(error Say $(2) with $(1)=...))"
# Unlike bash, zsh and dash leave the ~ in OUT=~/lab as it is.
$(foreach name,OUT BUNDLE COURSE SUBMISSIONS ROSTER,$(if $(filter ~/%,$($(name))),\
	$(error Your shell left the ~ in $(name)=$($(name)); write $$HOME for it)))

course_lab = $(call required,LAB,which lab)

.PHONY: course-packages handout key bundle grades autograder test-labs
course-packages:
	@vm/need $(VM_PACKAGES) $(COURSE_PACKAGES)

handout: ## Export LAB=n to OUT=dir, for students; BUNDLE=dir, STUDENT=id
	@course/handout $(course_lab) $(call required,OUT,where it goes)

key: ## Write LAB=n's reference, as a patch, and its check-off answers, into OUT=dir
	@course/key $(course_lab) "$(or $(OUT),build/key/$(LAB))"

bundle: course-packages ## Pack the lab kernel for a class, into OUT=dir
	@course/bundle "$(or $(OUT),build/bundle)"

grades: course-packages ## Grade LAB=n for SUBMISSIONS=dir|zip, into OUT=dir; ROSTER=csv
	@vm/need similarity-tester zstd || true
	@course/batch $(course_lab) $(call required,SUBMISSIONS,where they are) \
		"$(or $(OUT),build/grades/$(LAB))"

autograder: course-packages ## Make the Gradescope zip for LAB=n; MINUTES=its time limit
	@course/autograder $(course_lab) "$(or $(OUT),build/autograder-$(LAB).zip)"

test-labs: course-packages ## Prove that the labs grade as they should, or one LAB=n
	@vm/need jq similarity-tester
	@tests/labs/prove $(LAB)
