// Package kubernetes checks the manifests against Kubernetes' own types. It is a
// module of its own, so that users of renjud do not depend on those.
package kubernetes

import (
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	apps "k8s.io/api/apps/v1"
	autoscaling "k8s.io/api/autoscaling/v2"
	core "k8s.io/api/core/v1"
	policy "k8s.io/api/policy/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/serializer"
	"sigs.k8s.io/yaml"
)

const folder = "../../../deploy/kubernetes"

// decode reads a manifest as the API server does under strict validation: an
// unknown kind, an unknown or repeated field, or a value of the wrong type is an error.
func decode[T runtime.Object](t *testing.T, name string) T {
	t.Helper()
	scheme := runtime.NewScheme()
	groups := runtime.NewSchemeBuilder(apps.AddToScheme, autoscaling.AddToScheme, core.AddToScheme, policy.AddToScheme)
	require.NoError(t, groups.AddToScheme(scheme))

	text, err := os.ReadFile(filepath.Join(folder, name))
	require.NoError(t, err)
	object, _, err := serializer.NewCodecFactory(scheme, serializer.EnableStrict).UniversalDeserializer().Decode(text, nil, nil)
	require.NoError(t, err, name)
	require.IsType(t, *new(T), object, name)
	return object.(T)
}

func TestEveryManifestIsListed(t *testing.T) {
	text, err := os.ReadFile(filepath.Join(folder, "kustomization.yaml"))
	require.NoError(t, err)
	var kustomization struct{ Resources []string }
	require.NoError(t, yaml.Unmarshal(text, &kustomization))

	entries, err := os.ReadDir(folder)
	require.NoError(t, err)
	var names []string
	for _, entry := range entries {
		names = append(names, entry.Name())
	}
	assert.ElementsMatch(t, names, append(kustomization.Resources, "kustomization.yaml"))
}

func TestEverythingSelectsThePods(t *testing.T) {
	deployment := decode[*apps.Deployment](t, "deployment.yaml")
	labels := deployment.Spec.Selector.MatchLabels
	require.NotEmpty(t, labels)
	assert.Subset(t, deployment.Spec.Template.Labels, labels)
	assert.Equal(t, labels, deployment.Spec.Template.Spec.TopologySpreadConstraints[0].LabelSelector.MatchLabels)
	assert.Equal(t, labels, decode[*core.Service](t, "service.yaml").Spec.Selector)
	assert.Equal(t, labels, decode[*policy.PodDisruptionBudget](t, "disruption-budget.yaml").Spec.Selector.MatchLabels)
}

func TestTheAutoscalerOwnsTheReplicas(t *testing.T) {
	deployment := decode[*apps.Deployment](t, "deployment.yaml")
	autoscaler := decode[*autoscaling.HorizontalPodAutoscaler](t, "autoscaler.yaml").Spec
	assert.Equal(t,
		autoscaling.CrossVersionObjectReference{APIVersion: "apps/v1", Kind: "Deployment", Name: deployment.Name},
		autoscaler.ScaleTargetRef)
	assert.Nil(t, deployment.Spec.Replicas, "each apply would undo the scaling")
	assert.Contains(t, deployment.Spec.Template.Spec.Containers[0].Resources.Requests, autoscaler.Metrics[0].Resource.Name)

	budget := decode[*policy.PodDisruptionBudget](t, "disruption-budget.yaml").Spec
	assert.Greater(t, *autoscaler.MinReplicas, budget.MaxUnavailable.IntVal)
}

func TestPortsAgree(t *testing.T) {
	pod := decode[*apps.Deployment](t, "deployment.yaml").Spec.Template
	container := pod.Spec.Containers[0]
	ports := map[string]string{}
	for _, port := range container.Ports {
		ports[port.Name] = strconv.Itoa(int(port.ContainerPort))
	}
	assert.Contains(t, container.Env, core.EnvVar{Name: "RENJUD_LISTEN", Value: ":" + ports["http"]})
	assert.Contains(t, container.Env, core.EnvVar{Name: "RENJUD_ADMIN_LISTEN", Value: ":" + ports["admin"]})
	assert.Equal(t, ports["admin"], pod.Annotations["prometheus.io/port"])
	assert.Equal(t, "http", container.ReadinessProbe.HTTPGet.Port.String())
	assert.Equal(t, "http", container.LivenessProbe.HTTPGet.Port.String())

	served := decode[*core.Service](t, "service.yaml").Spec.Ports
	require.Len(t, served, 1, "pprof must stay off the Service")
	assert.Equal(t, "http", served[0].TargetPort.String())
}

func TestThePodIsLockedDown(t *testing.T) {
	pod := decode[*apps.Deployment](t, "deployment.yaml").Spec.Template.Spec
	assert.Equal(t, new(false), pod.EnableServiceLinks)
	assert.Equal(t, new(false), pod.AutomountServiceAccountToken)
	assert.Equal(t, new(true), pod.SecurityContext.RunAsNonRoot)
	assert.Equal(t, core.SeccompProfileTypeRuntimeDefault, pod.SecurityContext.SeccompProfile.Type)

	container := pod.Containers[0].SecurityContext
	assert.Equal(t, new(false), container.AllowPrivilegeEscalation)
	assert.Equal(t, new(true), container.ReadOnlyRootFilesystem)
	assert.Equal(t, &core.Capabilities{Drop: []core.Capability{"ALL"}}, container.Capabilities)
}
